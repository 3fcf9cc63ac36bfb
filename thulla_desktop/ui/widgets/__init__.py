"""The parts that screens are built from. Each works by mouse, finger, keyboard and voice."""

from thulla_desktop.ui.widgets.base import Description, Heights, Node, Widget
from thulla_desktop.ui.widgets.button import Button, Control, Tile, button_row
from thulla_desktop.ui.widgets.choices import (
    Choice,
    NumberStepper,
    PicturedOption,
    RadioButton,
    Slider,
    Stepper,
    Toggle,
    pictured_options,
)
from thulla_desktop.ui.widgets.display import (
    Described,
    Label,
    Ornament,
    Picture,
    Title,
)
from thulla_desktop.ui.widgets.group import WidgetGroup
from thulla_desktop.ui.widgets.layout import (
    GAP,
    MARGIN,
    TIGHT,
    WIDE,
    Column,
    Panel,
    Row,
    Space,
    centred,
    grid,
    same_height,
)
from thulla_desktop.ui.widgets.text_field import TextField

__all__ = [
    "GAP",
    "MARGIN",
    "TIGHT",
    "WIDE",
    "Button",
    "Choice",
    "Column",
    "Control",
    "Described",
    "Description",
    "Heights",
    "Label",
    "Node",
    "NumberStepper",
    "Ornament",
    "Panel",
    "Picture",
    "PicturedOption",
    "RadioButton",
    "Row",
    "Slider",
    "Space",
    "Stepper",
    "TextField",
    "Tile",
    "Title",
    "Toggle",
    "Widget",
    "WidgetGroup",
    "button_row",
    "centred",
    "grid",
    "pictured_options",
    "same_height",
]
