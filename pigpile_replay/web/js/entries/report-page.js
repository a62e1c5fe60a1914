import { mountBoard } from "../board/board.js";
import { loadVega } from "../board/chart.js";
import { inPage, pageBody } from "../hosts.js";

const host = await inPage();
loadVega(() => Promise.resolve(host.get("vega")));
mountBoard(pageBody(), host);
