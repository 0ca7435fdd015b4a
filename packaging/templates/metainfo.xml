<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$IDENTIFIER</id>
  <name>$TITLE</name>
  $SUMMARIES
  <developer_name>$AUTHORS</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    $PARAGRAPHS
  </description>
  <launchable type="desktop-id">$NAME.desktop</launchable>
  <provides>
    <binary>$NAME</binary>
    <binary>$TOOLS</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="$VERSION" date="$DATE"/>
  </releases>
</component>
