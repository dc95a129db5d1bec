export { Refusal } from "./refusal";
