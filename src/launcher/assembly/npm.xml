<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>npm</id>
  <formats>
    <format>tgz</format>
  </formats>
  <baseDirectory>package</baseDirectory>
  <componentDescriptors>
    <componentDescriptor>launcher.xml</componentDescriptor>
  </componentDescriptors>
  <fileSets>
    <fileSet>
      <directory>src/launcher/npm</directory>
      <outputDirectory/>
      <includes>
        <include>*.js</include>
      </includes>
      <fileMode>0644</fileMode>
    </fileSet>
  </fileSets>
  <files>
    <file>
      <source>src/launcher/npm/package.json</source>
      <filtered>true</filtered>
      <fileMode>0644</fileMode>
    </file>
  </files>
</assembly>
