<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>oddjobs.game.OddJobs</id>
  <name>Odd Jobs</name>
  <summary>A comic-book couch game for one to four players</summary>
  <developer_name>The Odd Jobs developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Five jobs share one comic book, and a party night strings them together. Bots fill the empty
      seats, bots have beaten every level before you see it, and it needs no graphics card.
    </p>
    <ul>
      <li>Bin Day: run beside the lorry, and empty the town's bins together</li>
      <li>Sundae Drive: build wobbly cones for the crowds of an endless city</li>
      <li>Bag Drop: set the gates and lay the belts that bring each bag to its flight</li>
      <li>Dust-Up: one alien wrecks the house while the other cleans it</li>
      <li>Wobble League: floppy animals play five sports for four cups</li>
    </ul>
  </description>
  <launchable type="desktop-id">oddjobs.game.OddJobs.desktop</launchable>
  <provides>
    <binary>oddjobs</binary>
  </provides>
  <supports>
    <control>gamepad</control>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
