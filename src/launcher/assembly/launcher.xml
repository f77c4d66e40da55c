<?xml version="1.0" encoding="UTF-8"?>
<!-- What the zip and the npm package both hold. -->
<component xmlns="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0">
  <files>
    <file>
      <source>src/launcher/bin/atlas</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>src/launcher/bin/atlas.cmd</source>
      <outputDirectory>bin</outputDirectory>
      <lineEnding>crlf</lineEnding>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/${project.build.finalName}-cli.jar</source>
      <outputDirectory>lib</outputDirectory>
      <destName>atlas-cli.jar</destName>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>LICENSE</source>
      <fileMode>0644</fileMode>
    </file>
  </files>
</component>
