<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$identifier</id>
  <name>$name</name>
  <summary>$summary</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>$escaped_description</p>
  </description>
  <url type="homepage">$homepage</url>
  <launchable type="desktop-id">$identifier.desktop</launchable>
  <provides>
    <binary>thulla</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
