import { Refusal } from "../../engine/refusal";
import { t } from "../text/i18n";
import { NOTES_FORMAT } from "./notebook";
import type { LogChange, Notes } from "./schema";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    JournalEntry: { overland: { notes: Notes & { version: number } } };
  }
}

type LogEntry = NonNullable<LogChange["entry"]>;

export function parseHtml(html: string): HTMLElement {
  return new DOMParser().parseFromString(html, "text/html").body;
}

function flagsFor(notes: Notes): { overland: { notes: Notes & { version: number } } } {
  return { overland: { notes: { version: NOTES_FORMAT, ...notes } } };
}

function pageFor({ journalId }: LogChange, { pageId }: LogEntry): JournalEntryPage.Implementation | undefined {
  return game.journal.get(journalId)?.pages.get(pageId);
}

function isWritten(change: LogChange): boolean {
  const { entry, journalId } = change;
  return entry ? Boolean(pageFor(change, entry)?.text.content?.includes(entry.id)) : game.journal.has(journalId);
}

/** The entry goes after whatever its page holds by now, so nobody's own writing is lost. */
function pageData(change: LogChange, entry: LogEntry): JournalEntryPage.CreateData {
  const page = pageFor(change, entry);
  const text = { content: `${page?.text.content ?? ""}<div data-overland-entry="${entry.id}">${entry.html}</div>` };
  if (page) return { _id: entry.pageId, name: page.name, text };
  const sorts = game.journal.get(change.journalId)?.pages.map(({ sort }) => sort) ?? [];
  const sort = Math.max(0, ...sorts) + 1;
  return { _id: entry.pageId, name: entry.pageName, type: "text", sort, text };
}

export async function writeLog(changes: LogChange[]): Promise<string[]> {
  for (const change of changes) {
    const { journalId, entry, newName } = change;
    const journal = game.journal.get(journalId);
    const pages = entry && !isWritten(change) ? [pageData(change, entry)] : [];
    // Players see the journal from its first page on. After that, who may read it is the GM's to say.
    const opened = pages.length > 0 && !journal?.pages.size;
    const data = {
      flags: flagsFor(change.after),
      ...(pages.length > 0 && { pages }),
      ...(opened && { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } }),
    };
    if (journal) await journal.update(data);
    else await JournalEntry.create({ _id: journalId, name: newName ?? t("Road.Log.Plain"), ...data }, { keepId: true });
    if (!isWritten(change)) throw new Refusal("write-vetoed");
  }
  return [];
}

async function removeEntry(change: LogChange, entry: LogEntry): Promise<string[]> {
  const page = pageFor(change, entry);
  if (!page) return [];
  const body = parseHtml(page.text.content ?? "");
  const written = body.querySelector(`[data-overland-entry="${entry.id}"]`);
  // An entry still has its HTML only while it may be yet to be written.
  if (!written && entry.html !== "") return [];
  if (written?.textContent.length !== entry.characters) return [t("Remark.LogKept", { name: page.name })];
  written.remove();
  await (body.innerHTML.trim() === "" ? page.delete() : page.update({ text: { content: body.innerHTML } }));
  return [];
}

export async function unwriteLog(changes: LogChange[]): Promise<string[]> {
  const remarks: string[] = [];
  for (const change of changes.toReversed()) {
    if (change.entry) remarks.push(...(await removeEntry(change, change.entry)));
    const journal = game.journal.get(change.journalId);
    if (change.newName !== null && journal?.pages.size === 0) await journal.delete();
    else await journal?.update({ flags: flagsFor(change.before) });
  }
  return remarks;
}
