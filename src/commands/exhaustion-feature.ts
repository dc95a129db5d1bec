import type { Change } from "../foundry/changes";
import type { Feature, Survey } from "./feature";

/** Where the party's state and the sheets, as they were surveyed, differ. */
export function exhaustionChanges({ party, setting }: Survey): Change[] {
  const levels = new Map(party.progress.state.members.map(({ id, exhaustion }) => [id, exhaustion]));
  return setting.travellers.flatMap(({ id, name, exhaustion: before }): Change[] => {
    const after = levels.get(id) ?? before;
    return after === before ? [] : [{ kind: "exhaustion", uuid: id, name, before, after }];
  });
}

export const exhaustionFeature: Feature = { changes: ({ survey }) => exhaustionChanges(survey) };
