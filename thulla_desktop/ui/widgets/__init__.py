"""Controls that work by mouse and by keyboard alike."""

from thulla_desktop.ui.widgets.base import Label, Panel, Picture, Widget
from thulla_desktop.ui.widgets.button import Button
from thulla_desktop.ui.widgets.choices import (
    Choice,
    PicturedOption,
    RadioButton,
    Slider,
    Stepper,
    Toggle,
)
from thulla_desktop.ui.widgets.group import WidgetGroup
from thulla_desktop.ui.widgets.text_field import TextField

__all__ = [
    "Button",
    "Choice",
    "Label",
    "Panel",
    "Picture",
    "PicturedOption",
    "RadioButton",
    "Slider",
    "Stepper",
    "TextField",
    "Toggle",
    "Widget",
    "WidgetGroup",
]
