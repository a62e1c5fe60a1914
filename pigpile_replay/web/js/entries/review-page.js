import { REVIEW } from "../review/review.js";
import { mountSavedViewer } from "../viewer/saved.js";

await mountSavedViewer(REVIEW);
