export { Dlx } from "./Dlx";
export { Share } from "./Share";
