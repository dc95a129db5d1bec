import { noticeCard, renderCard } from "../chat/cards";
import { awaitsDeath } from "../engine/journey/levels";
import { startFresh } from "../engine/journey/night";
import type { Companion, Play } from "../engine/journey/play";
import type { TestRoll } from "../engine/journey/rolls";
import { overrule, settleFate } from "../engine/journey/rulings";
import { Refusal } from "../engine/refusal";
import type { Note, Saves } from "../engine/report/report";
import { effectsAt } from "../engine/rules/exhaustion";
import type { Change } from "../foundry/changes";
import { rollInWorld } from "../foundry/dice";
import { t } from "../foundry/text/i18n";
import { currentParty } from "./draft";
import { exhaustionChanges } from "./exhaustion-feature";
import type { Survey } from "./feature";
import { unrestedIn } from "./offers";
import { playOn, surveyOf, voiceOf } from "./survey";
import { command } from "./transaction";

/** A ruling on the last journey is undone with it; any other is undone by itself. */
function rule(
  belongs: "to-journey" | "alone",
  decide: (survey: Survey, play: Play) => Change[] | Promise<Change[]>,
): Promise<void> {
  return command(async (transaction) => {
    const survey = surveyOf(currentParty());
    if (belongs === "alone") transaction.begin("ruling", survey.party);
    else transaction.amend("ruling", survey.party);
    const changes = await decide(survey, playOn(survey));
    await transaction.commit(survey.party, [...exhaustionChanges(survey), ...changes]);
  });
}

function companionIn(play: Play, travellerId: string): Companion {
  const companion = play.party.find(({ member }) => member.id === travellerId);
  if (!companion) throw new Refusal("ruling-too-late");
  return companion;
}

/** What a traveller's saves came to, in place of the notes that they first earned. */
function notesAfterRuling(play: Play, { member }: Companion, notes: readonly Note[]): Note[] {
  const fromSaves = ["exhaustion-fast", "exhaustion-forced-march", "exhaustion-overruled", "lame", "death-waits"];
  const note = (code: string): Note => ({ code, facts: { level: member.exhaustion }, travellerId: member.id });
  return [
    ...notes.filter(({ code, travellerId }) => travellerId !== member.id || !fromSaves.includes(code)),
    note("exhaustion-overruled"),
    ...(member.lame === "today" ? [note("lame")] : []),
    ...(awaitsDeath(play.setting, member) ? [note("death-waits")] : []),
  ];
}

/** A save as it stood when it fell: the levels that it and those after it have cost must not count against it. */
function rerollOf({ setting: { track } }: Play, { member }: Companion, dc: number, since: readonly Saves[]): TestRoll {
  const failures = since
    .flatMap(({ cause, results }) => (cause === "collapse" ? [] : results))
    .filter(({ travellerId, passed }) => travellerId === member.id && !passed);
  const now = effectsAt(track, member.exhaustion);
  const then = effectsAt(track, Math.max(0, member.exhaustion - Math.max(0, failures.length - member.excessLevels)));
  const bonus = then.saveBonus - now.saveBonus;
  const edge = now.saveDisadvantage && !then.saveDisadvantage ? "advantage" : undefined;
  return { kind: "test", travellerId: member.id, test: "save", dc, edge, ...(bonus === 0 ? {} : { bonus }) };
}

export interface SaveRuling {
  messageId: string;
  /** Among the card's last day's saves. */
  savesIndex: number;
  travellerId: string;
  verdict: "pass" | "fail" | "reroll";
}

export function overruleSave({ messageId, savesIndex, travellerId, verdict }: SaveRuling): Promise<void> {
  return rule("to-journey", async (survey, play) => {
    const { latestSaves } = survey.party.progress;
    const report = latestSaves?.messageId === messageId ? latestSaves.reports.at(-1) : undefined;
    const saves = report?.saves[savesIndex];
    const result = saves?.results.find((each) => each.travellerId === travellerId);
    if (!latestSaves || !report || !saves || !result || saves.cause === "collapse")
      throw new Refusal("ruling-too-late");
    if (latestSaves.closedIds.includes(travellerId)) throw new Refusal("ruling-too-late");
    const companion = companionIn(play, travellerId);

    const answer =
      verdict === "reroll"
        ? await rollInWorld(rerollOf(play, companion, saves.dc, report.saves.slice(savesIndex)))
        : { total: result.total, passed: verdict === "pass" };
    if (!answer) throw new Refusal("roll-cancelled");

    const voice = voiceOf(survey);
    const before = await renderCard(voice, latestSaves.reports);
    if (answer.passed !== result.passed) {
      overrule(play, companion, { cause: saves.cause, passed: answer.passed, working: result.working ?? false });
      report.notes = notesAfterRuling(play, companion, report.notes);
    }
    Object.assign(result, { total: answer.total, passed: answer.passed, overruled: true });
    return [{ kind: "card-edit", id: messageId, before, after: await renderCard(voice, latestSaves.reports) }];
  });
}

/** For someone whom exhaustion would kill, or an animal that went lame today. */
export function decideFate(travellerId: string, dies: boolean): Promise<void> {
  return rule("to-journey", async (survey, play) => {
    const companion = companionIn(play, travellerId);
    const { member, traveller } = companion;
    if (!awaitsDeath(play.setting, member) && member.lame !== "today") throw new Refusal("ruling-too-late");
    const { ofExhaustion } = settleFate(play, companion, dies);
    survey.party.progress.latestSaves?.closedIds.push(travellerId);
    const { name } = traveller;
    const card = await noticeCard(voiceOf(survey), t(dies ? "Note.dies" : "Note.spared", { name }));
    return dies && !ofExhaustion
      ? [{ kind: "death", uuid: travellerId, name, before: false, after: true }, card]
      : [card];
  });
}

export function cureLameness(travellerId: string): Promise<void> {
  return rule("alone", (_survey, play) => {
    companionIn(play, travellerId).member.lame = null;
    return [];
  });
}

export function forgetStreaks(): Promise<void> {
  return rule("alone", ({ party: { progress } }) => {
    startFresh(progress.state);
    progress.restId = foundry.utils.randomID();
    progress.latestSaves = null;
    return [];
  });
}

/** The game system's own long rest, for hit points and spells. The night has already dealt with exhaustion. */
export function giveLongRest(): Promise<void> {
  return rule("to-journey", async (survey) => {
    const rests = unrestedIn(survey).map(({ traveller: { id, name } }): Change => ({
      kind: "long-rest",
      uuid: id,
      name,
    }));
    return [...rests, await noticeCard(voiceOf(survey), t("Note.long-rest"))];
  });
}
