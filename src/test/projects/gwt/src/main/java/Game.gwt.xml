<?xml version="1.0" encoding="UTF-8"?>
<module rename-to="game">
  <inherits name="com.badlogic.gdx.backends.gdx_backends_gwt"/>
  <source path="check"/>
  <!-- libGDX's reflection refers to these, and their jar has no module. -->
  <source path="jsinterop/annotations"/>
  <entry-point class="check.Main"/>
  <set-configuration-property name="gdx.assetpath" value="target/classes"/>
  <set-property name="user.agent" value="safari"/>
</module>
