<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="crypt" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="crypt.png" width="128" height="48"/>
 <tile id="9">
  <properties>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="upright" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="12" type="light">
  <properties>
   <property name="color" type="color" value="#ffffb878"/>
   <property name="intensity" type="float" value="1.3"/>
   <property name="radius" type="float" value="90"/>
   <property name="position_y" type="float" value="12"/>
   <property name="height" type="float" value="14"/>
   <property name="lit" type="bool" value="false"/>
  </properties>
  <animation>
   <frame tileid="12" duration="150"/>
   <frame tileid="13" duration="150"/>
  </animation>
 </tile>
 <tile id="14" type="light">
  <properties>
   <property name="color" type="color" value="#ff70c0ff"/>
   <property name="intensity" type="float" value="1.7"/>
   <property name="radius" type="float" value="100"/>
   <property name="height" type="float" value="16"/>
   <property name="lit" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="15" type="light">
  <properties>
   <property name="color" type="color" value="#ffffb068"/>
   <property name="intensity" type="float" value="2.2"/>
   <property name="radius" type="float" value="140"/>
   <property name="height" type="float" value="22"/>
   <property name="lit" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="upright_foot" type="float" value="16"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="upright" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="8" width="10" height="8"/>
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="occluder_height" type="float" value="10"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="8" width="12" height="8">
    <ellipse/>
   </object>
  </objectgroup>
 </tile>
 <tile id="19">
  <properties>
   <property name="occluder_height" type="float" value="10"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="8" width="12" height="8"/>
  </objectgroup>
 </tile>
 <tile id="21" type="light">
  <properties>
   <property name="color" type="color" value="#ff60ff80"/>
   <property name="intensity" type="float" value="0.9"/>
   <property name="radius" type="float" value="50"/>
   <property name="height" type="float" value="10"/>
   <property name="lit" type="bool" value="false"/>
  </properties>
 </tile>
</tileset>
