<?xml version='1.1' encoding='utf-16'?>
<map type="WORLD" release="2025" hexOrientation="COLUMNS">
<terrainmap>Classic/Hills Forest Mixed	3	Blank	1	Classic/Flat Forest Evergreen Heavy	0	Classic/Water Kelp Forest	2	Classic/Flat Fungal	4</terrainmap>
<tiles viewLevel="WORLD" tilesWide="4" tilesHigh="3">
<tilerow>
0	1	0	0	0	Z
3	1	1	0	0	Z
1	1	0	0	0	Z
</tilerow>
<tilerow>
0	1	0	0	0	Z
2	1	0	0	0	Z
1	1	0	0	0	Z
</tilerow>
<tilerow>
4	1	0	0	0	Z
3	1000	0	0	31	7	6	0	43	9	6
3	1	0	0	0	Z
</tilerow>
<tilerow>
4	1	0	0	0	Z
0	1	0	0	0	Z
0	1	0	0	0	Z
</tilerow>
</tiles>
<mapkey scaleText="1 Hex = 12 miles"></mapkey>
<features>
<feature type="Classic/Settlement Village" isGMOnly="false"><location viewLevel="WORLD" x="375.0" y="300.0" /><label><location viewLevel="WORLD" x="375.0" y="300.0" />Ash &amp; Elm</label></feature>
<feature type="Classic/Building Tower" isGMOnly="true"><location viewLevel="WORLD" x="600.0" y="750.0" /><label></label></feature>
<feature type="Circle"><location viewLevel="WORLD" x="150.0" y="150.0" /><label></label></feature>
</features>
<extraTerrain>
<mapLayer name="Above"><terrainAndLocation name="Classic/Flat Marsh" icy="false" location="225.0,750.0" /></mapLayer>
</extraTerrain>
<labels>
<label><location viewLevel="WORLD" x="830.0" y="590.0" />Old Wood</label>
</labels>
<shapes>
<shape type="Path" tags="road" currentShapeViewLevel="WORLD"><p type="m" x="150.0" y="150.0"/><p x="825.0" y="600.0"/></shape>
<shape type="Path" tags="river" isGMOnly="true"><p type="m" x="150.0" y="150.0"/><p type="c" x="600.0" y="750.0" cx1="150.0" cy1="900.0" cx2="300.0" cy2="1000.0"/></shape>
<shape type="Path" tags="border"><p type="m" x="0.0" y="0.0"/><p x="900.0" y="0.0"/></shape>
</shapes>
</map>
