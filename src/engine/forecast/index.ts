import type { Plan } from "../public-types";

export interface ForecastPlan extends Plan {
  /** The edition whose exhaustion applies. */
  exhaustion: "2014" | "2024";
}

export interface Forecast {
  /** `exhaustion[n]`: the chance of standing at level n when the last day's march ends. */
  members: { name: string; exhaustion: number[] }[];
  /** One time in ten the party covers less than `low`, and one time in ten more than `high`. */
  miles: { low: number; likely: number; high: number };
  trials: number;
  /** Nineteen times in twenty, each chance is within this of the true one. */
  margin: number;
}

export interface ForecastOptions {
  /** Aborting it stops the work and rejects the promise. */
  signal?: AbortSignal;
  /** Called with rougher figures while the forecast settles. */
  onDraft?: (draft: Forecast) => void;
}

/** The odds of a plan, with a good night between its days. The same plan always gives the same figures. */
export async function forecast(plan: ForecastPlan, options: ForecastOptions = {}): Promise<Forecast> {
  const { forecastPlan } = await import("./forecast-plan");
  return forecastPlan(plan, options);
}
