export { makeCamp, resume, travelDays } from "./travel";
export { undo } from "./undo";
