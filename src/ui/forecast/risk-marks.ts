import type { Outlook } from "../../engine/forecast/tally";
import type { Traveller } from "../../engine/journey/traveller";
import { t } from "../../foundry/text/i18n";
import { formatChance } from "./wording";

/** Marks each traveller who may come out of the next Travel more exhausted than they are now. */
export function markRisks(dialog: HTMLElement, travellers: readonly Traveller[], outlook: Outlook | null): void {
  for (const row of dialog.querySelectorAll<HTMLElement>(".overland-traveller")) {
    const level = travellers.find(({ id }) => id === row.dataset.id)?.exhaustion ?? 0;
    const odds = outlook?.members.find(({ id }) => id === row.dataset.id)?.exhaustion ?? [];
    const risk = odds.slice(level + 1).reduce((sum, chance) => sum + chance, 0);
    const old = row.querySelector<HTMLElement>(".overland-risk");
    if (risk === 0) {
      old?.remove();
      continue;
    }
    const mark = old ?? row.ownerDocument.createElement("span");
    const chance = formatChance(risk);
    mark.className = "overland-risk";
    mark.role = "img";
    mark.textContent = chance;
    mark.ariaLabel = mark.dataset.tooltipText = t("Forecast.Risk", { chance });
    mark.style.setProperty("--chance", `${Math.round(100 * risk)}%`);
    if (!old) row.querySelector(".overland-traveller-line")?.prepend(mark);
  }
}
