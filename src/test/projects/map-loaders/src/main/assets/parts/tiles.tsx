<tileset version="1.10" name="tiles" tilewidth="4" tileheight="4" tilecount="6" columns="3" objectalignment="center">
 <image source="../tiles.png" width="12" height="8"/>
 <tile id="1" type="Wall">
  <properties><property name="drops" type="list"><item value="dust"/></property></properties>
  <objectgroup><object id="1" x="0" y="0" width="4" height="2"/></objectgroup>
 </tile>
</tileset>
