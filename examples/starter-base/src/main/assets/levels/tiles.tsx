<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="18" columns="6">
 <image source="tiles.png" width="96" height="48"/>
 <tile id="3">
  <properties>
   <property name="plank" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="500"/>
   <frame tileid="13" duration="500"/>
  </animation>
 </tile>
</tileset>
