import { bytesOf } from "../engine/map/readers/files";
import { FILES, SIDE } from "./large-maps";

export default async function ({ engine }) {
  const rows = [];
  for (const [name, write] of Object.entries(FILES)) {
    const bytes = bytesOf(name, write());
    const start = performance.now();
    const { map } = await engine.readMap(bytes, name);
    engine.createMap(map);
    const value = performance.now() - start;
    if (map.hexes.length !== SIDE ** 2) throw new Error(`${name} gave ${map.hexes.length} hexes.`);
    rows.push({ name: `Read 250,000 hexes from ${name} and make the map`, value, unit: "ms", target: { max: 3000 } });
  }
  return rows;
}
