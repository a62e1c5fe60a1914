// Generated from the Python Structs by `make types`. Do not edit.

export type Request =
  | Advance
  | AskCoach
  | BringBack
  | ChooseAddress
  | CombineCopy
  | ConfirmImport
  | Correct
  | DrawPosition
  | DropSeason
  | EditPosition
  | Enter
  | Evaluate
  | FirstDealer
  | ForgotDraw
  | GetLines
  | GetVega
  | Hint
  | KeepCopy
  | Lead
  | LeadTo
  | ListLessons
  | ListMoves
  | LoadCharts
  | MakeMove
  | MakeSite
  | MergePlayers
  | Missed
  | MomentToEditor
  | MomentToPuzzle
  | MovePart
  | MoveSeat
  | NamePupil
  | NextRound
  | OpenLesson
  | OpenMark
  | OpenMoment
  | OpenPuzzle
  | PlayOut
  | PositionToPuzzle
  | Practise
  | PutBack
  | PuzzleTried
  | RankDeal
  | Rematch
  | RemoveAgain
  | RemoveGame
  | RemoveLesson
  | RemovePupil
  | RemoveStep
  | RemoveTwin
  | ReportOnPupils
  | ResetProgress
  | RestoreGame
  | RestoreLesson
  | ReviewMore
  | RoundResult
  | SaveCard
  | SaveDetails
  | SaveLesson
  | SavePage
  | SavePuzzles
  | SaveReport
  | SaveSeason
  | SearchMore
  | Select
  | SeparatePlayer
  | SetClub
  | SetGuest
  | SetPupilLanguage
  | SetTable
  | SetTitle
  | SetWords
  | SettleDoubt
  | ShareWords
  | ShowSeatLink
  | Solved
  | StandIn
  | Start
  | StartGuided
  | Stop
  | StretchToLesson
  | TakeBack
  | TakeSeat
  | Uncover
  | Undo
  | UndoEdit
  | UndoImport
  | UnpickCopy
  | Upload
  | WhatIf
  | WouldAllow
  | WriteNote;

export type FromPage =
  | Open
  | Ask
  | Input
  | Ping;

export type ToPage =
  | Update
  | Answer
  | Pong;

export type View =
  | BlankView
  | CardView
  | ClubView
  | DashboardView
  | EditView
  | EditorView
  | ExploreView
  | GameView
  | GamesView
  | GuestView
  | HostView
  | ImportView
  | LearnView
  | LessonEditorView
  | PlayView
  | PostView
  | ProblemView
  | PublishView
  | PuzzlesView
  | RecordView
  | ResultsHiddenView
  | SavedMomentsView
  | SeasonReviewView
  | SetUpView
  | SiteGamesView
  | SiteMomentsView
  | TrashView;

export interface Replies {
  advance: null;
  ask_coach: MoveValues;
  bring_back: null;
  choose_address: null;
  combine_copy: null;
  import: null;
  fix: null;
  draw_position: string;
  drop_season: null;
  edit_position: string;
  enter: Mover;
  evaluate: MoveValues;
  dealer: null;
  forgot: null;
  lines: ImaginedLines;
  vega: string;
  hint: Advice;
  keep_copy: null;
  lead: null;
  lead_to: null;
  own_lessons: LessonLink[];
  next_moves: NextMoves;
  charts: null;
  move: null;
  make_site: SiteZip | null;
  merge: null;
  missed: null;
  open_editor: null;
  make_puzzle: null;
  move_part: null;
  move_seat: null;
  name_pupil: null;
  next_round: null;
  lesson: Record<"en" | "ko", Lesson>;
  open_mark: string | null;
  moment: null;
  puzzle: Record<"en" | "ko", Exercise>;
  play_out: null;
  position_puzzle: null;
  practice: Record<"en" | "ko", Exercise>;
  put_back: null;
  puzzle_tried: null;
  rank_deal: DealChoice[];
  rematch: null;
  remove_again: null;
  remove: null;
  remove_lesson: null;
  remove_pupil: null;
  remove_step: null;
  remove_twin: null;
  pupil_reports: PupilReport[];
  reset: null;
  restore: null;
  restore_lesson: null;
  review: null;
  result: null;
  card: Download;
  save_details: null;
  save_lesson: Download;
  export: Download;
  save_puzzles: Download;
  report: Download;
  save_season: null;
  find_puzzles: null;
  select: null;
  separate: null;
  set_club: null;
  set_guest: null;
  pupil_language: null;
  set_table: null;
  set_title: null;
  set_words: null;
  settle: null;
  share_words: null;
  seat_link: Invitation;
  solved: null;
  stand_in: null;
  start: null;
  guided: null;
  stop: null;
  add_stretch: null;
  take_back: null;
  take_seat: null;
  uncover: null;
  undo: null;
  undo_edit: null;
  undo_import: null;
  unpick_copy: null;
  upload: string[] | null;
  what_if: null;
  would_allow: string[] | null;
  note: null;
}

export interface SavedPage extends Partial<SavedBoard>, Partial<SavedDashboards>, Partial<SavedLessons>, Partial<SavedMoments>, Partial<SavedPuzzles> {
  view: View;
  path: string;
  opening: Record<string, string>;
  place?: PlaceInSite;
  words?: Record<string, Record<string, string>>;
  lang: "en" | "ko" | null;
}

export const CARD_COLOURS: Record<number, string> = {
  "1": "#fff08a",
  "2": "#ffbd73",
  "3": "#c3ec7e",
  "4": "#c42b1c",
  "5": "#9be6f7",
  "6": "#dcc2ff",
  "7": "#ff9f9a",
  "8": "#0c63c7",
  "9": "#8ee8bf",
  "10": "#aec4ff",
  "11": "#1c2b3d",
  "12": "#ffd447",
  "13": "#7326c9"
};

export const DECK_SIZE = 80;

export interface Address {
  start: string;
  only_here: boolean;
  networks: Network[];
}

export interface Advance {
  do: "advance";
}

export interface Advice {
  text: string[];
  move: ComparedMove;
  lines: ImaginedLines | null;
}

export type Alternative = [name: string[], pigs: number, error: number, takes: number, played: boolean];

export interface Answer {
  kind: "answer";
  id: number | InputId;
  outcome: "done" | "illegal" | "more" | "refused";
  problem?: string[] | null;
  reply?: unknown;
  at?: number | null;
  go?: string | null;
  news?: string[] | null;
}

export interface Ask {
  kind: "ask";
  id: number;
  path: string;
  request: Request;
  at?: number | null;
}

export interface AskCoach {
  do: "ask_coach";
  position: string;
  names: string[];
}

export interface BlankView {
  screen: "blank";
}

export interface BoardAnswer {
  shown: number;
  perspectives: (number | "all" | "onlooker" | "hindsight")[];
  notes: number[];
}

export interface Boot {
  words: Record<string, Record<string, string>>;
  navigation: boolean;
  lang: "en" | "ko" | null;
  theme: "dark" | "light" | null;
  folder: string;
  chart: OwnChart | null;
  guest: string | null;
}

export interface BringBack {
  do: "bring_back";
  game_id: string;
}

export interface CardGroup {
  role: "better" | "pile" | "played";
  label: string;
  cards: number[];
  in_words: string;
}

export interface CardView {
  screen: "card";
}

export interface ChartBlock {
  kind: "chart";
  name: string;
  title: string;
  sentence: string;
  small_print: string;
  heading: Record<string, unknown>;
  spec: Record<string, unknown> | null;
  datasets: Record<string, Record<string, unknown>[]>;
  wide: boolean;
  folded: boolean;
}

export interface ChooseAddress {
  do: "choose_address";
  start: string;
}

export interface ClearTable {
  edit: "clear";
}

export interface ClubView {
  screen: "club";
  name: string;
  order: "pigs" | "pigs_per_round" | "rating" | "win_rate" | "wins";
  orders: ("pigs" | "pigs_per_round" | "rating" | "win_rate" | "wins")[];
  min_games: number;
  count_bots: boolean;
  members: Member[];
  seasons: [string, string, string][];
  doubts: DoubtView[];
}

export interface CombineCopy {
  do: "combine_copy";
  file: string;
}

export type ComparedMove = [role: "best" | "better" | "fault" | "other" | "played" | "tried", name: string[], seat: number, cards: number[], arrow: "from_pile" | "to_pile" | null];

export interface ConfirmImport {
  do: "import";
  seen: string;
}

export interface CopyView {
  file: string;
  path: string;
  game_id: string;
  about: string[][];
}

export interface Correct {
  do: "fix";
  turn?: number | null;
  direction?: -1 | 1 | null;
  pile?: string | null;
  draw_pile?: number | null;
  hands?: number[];
}

export interface Correction {
  seq: number;
  time: string;
  changes: string[][];
}

export type Count = [n: number, seq: number | null];

export interface Dashboard {
  themes: Record<string, Record<string, unknown>>;
  blocks: (ChartBlock | TableBlock | SectionBlock | RemarkBlock)[];
  title: string;
  scope: string;
  filters_in_words: string;
  simulated: boolean;
  notes: string[];
  notes_in_brief: string;
  problems: string[];
  habits: Habits | null;
  tiles: Tile[];
  onward: [string, string] | null;
  links: [string, string, string][];
  doubts: string[];
}

export interface DashboardView {
  screen: "dashboard";
  charts: Dashboard | null;
  charts_current: boolean;
  filters: SeasonFilter[];
  folder_changes: number;
  reviewing: Reviewing | null;
  specs: Record<string, Record<string, unknown>>;
}

export interface DealChoice {
  face_up: number[];
  name: string[];
  pigs: number;
  error: number;
  is_close: boolean;
}

export interface DealView {
  text: string;
  cards: number[];
  wanted: number;
  offered: number[];
  players: number;
  rules: "edition_2001" | "standard";
  rule_sets: ("edition_2001" | "standard")[];
  problem: string[] | null;
}

export interface Debrief {
  headline: string[];
  question: string[];
  places: Place[];
  stand_ins: string[][];
  notes: string[][];
  why: Why | null;
  players: PlayerDebrief[];
  hides_cards: boolean;
  coaching: "asked" | "awaited" | "done" | "failed";
  percent: number;
}

export interface Details {
  title: string;
  started_at: string;
  players: string[];
  scores: number[][];
}

export interface DoubtView {
  kind: "came_back" | "copies" | "file" | "game" | "name" | "versions";
  keys: string[];
  text: string[];
  paths: string[];
  copies: CopyView[];
}

export interface Download {
  name: string;
  html: string;
}

export interface DrawPosition {
  do: "draw_position";
  position: string;
  names: string[];
}

export interface DrawnInterval {
  value?: number | null;
  low?: number | null;
  high?: number | null;
  tick?: number | null;
}

export interface DropSeason {
  do: "drop_season";
  name: string;
}

export interface EditPosition {
  do: "edit_position";
  position: string;
  change?: PlaceCard | TakeCard | ShowHand | SetFacts | ClearTable | null;
}

export interface EditView {
  screen: "edit";
  version: string;
  details: Details;
  totals_only: boolean;
  first_round: number;
  most_rounds: number;
  dealer: number | null;
  table_sizes: [number, number];
  corrections: Correction[];
  board_path: string;
  carry_on: string | null;
}

export interface EditorPlace {
  place: "face_up" | "hand" | "slop" | "pile";
  seat: number;
  cards: number[];
  offered: number[];
}

export interface EditorView {
  screen: "editor";
  position: string;
  names: string[];
  places: EditorPlace[];
  shown: boolean[];
  turn: number;
  direction: number;
  draw_pile: number;
  most_to_draw: number;
  table_sizes: [number, number];
  problem: string[] | null;
  deal: DealView | null;
}

export interface Enter {
  do: "enter";
  cards: number[];
  take?: boolean;
  anyway?: boolean;
}

export interface Evaluate {
  do: "evaluate";
  seq: number;
  seat?: number | null;
}

export interface Exercise {
  kind: "choice" | "find" | "move" | "pigs";
  table: SceneList;
  seat: number;
  feedback: Record<string, Feedback>;
  outcomes?: SceneTail[];
  choices?: string[];
  choosing?: boolean;
  marked?: number[];
  id?: string;
  ask?: string;
  hint?: string;
  rules?: number[];
  position?: string;
  solution?: string;
  notes?: string[];
  after_steps?: number;
  then?: Exercise | null;
  so_far?: string;
  lines?: ImaginedLines | null;
}

export interface ExploreView {
  screen: "explore";
  insight: Insight | null;
  found: Found | null;
  spec: Record<string, unknown> | null;
  filters: SeasonFilter[];
  notes: string[];
  notes_in_brief: string;
  charts_current: boolean;
  folder_changes: number;
}

export interface Facts {
  round: number;
  dealer: number | null;
  turn: number | null;
  bonus: boolean;
  direction: number;
  beat: number | null;
  draw: number;
  washed: number;
  pen: number;
  pigs: number[];
  out: number[];
  won: [number, number][] | null;
  winners: number[];
}

export interface Feedback {
  text: string;
  right?: boolean;
  outcome?: number | null;
  rule?: number | null;
  lines?: ImaginedLines | null;
  more?: string;
}

export interface FileState {
  name: string | null;
  notices: string[][];
  problem: string[] | null;
}

export type FilterChoice = [value: string, text: string[]];

export interface FirstDealer {
  do: "dealer";
  seat: number;
}

export interface ForgotDraw {
  do: "forgot";
  seat: number;
}

export interface Found {
  menus: SeasonFilter[];
  others: Record<string, string>;
  add_declared: string;
  condition_names: string[];
  table: TableBlock;
  first: string | null;
}

export interface GameDashboard {
  themes: Record<string, Record<string, unknown>>;
  title: string;
  club: string;
  date: string;
  simulated: boolean;
  notes: string[];
  result: StoryLine;
  seats: SeatResult[];
  whole: GamePart;
  rounds: GamePart[];
  blocks: ChartBlock[];
  by_turn: ChartBlock[];
  counts_title: string;
  count_heads: string[];
}

export interface GameLink {
  path: string;
  title: string;
  date: string;
  players: string[];
}

export interface GamePart {
  round: number;
  story: StoryLine[];
  counts: Count[][];
  sentences: Record<string, string>;
  headings: Record<string, Record<string, unknown>>;
}

export interface GameRow {
  file: string;
  path?: string;
  title?: string;
  date?: string;
  source?: "lesson" | "played" | "recorded" | "simulated" | null;
  players?: string[];
  winners?: string[];
  most_pigs?: number;
  round?: number;
  is_fork?: boolean;
  carry_on?: string | null;
  other_files?: [string, string][];
  to_pick?: CopyView[];
  is_twin?: boolean;
  came_back?: boolean;
  error?: string[] | null;
}

export interface GameView {
  screen: "game";
  name: string;
  scenes: SceneList;
  tail: SceneTail | null;
  opening_seq: number;
  perspectives: (number | "all" | "onlooker" | "hindsight")[];
  notes: Note[];
  notes_left_out: number;
  wrote: string;
  has_unseen_cards: boolean;
  is_fork: boolean;
  file: FileState | null;
  python_path: string | null;
  can_follow: boolean;
  carry_on: string | null;
  charts: GameDashboard | null;
  charts_current: boolean;
  charts_until: number | null;
  review: ReviewView | null;
  review_percent: number;
  debrief: Debrief | null;
  path: string;
  moment: MomentView | null;
  can_edit: boolean;
  leading: Leading | null;
  pupils: Pupils | null;
}

export interface GamesView {
  screen: "games";
  unfinished: GameRow[];
  rows: GameRow[];
  page: number;
  page_size: number;
  total: number;
  newcomer: boolean;
  in_trash: number;
  removed: GameRow | null;
}

export interface Gesture {
  zone?: "face_up" | "hand" | "slop";
  cards?: number[];
  slot?: number;
  take?: boolean;
}

export interface GetLines {
  do: "lines";
  seq: number;
}

export interface GetVega {
  do: "vega";
}

export interface GradedMove {
  seq: number;
  seat: number;
  loss: number;
  error: number;
  verdict: "best" | "blunder" | "fine" | "slip";
  reason: string[];
  compared: ComparedMove[];
  has_lines: boolean;
  alternatives: Alternative[];
  key: number;
  worked_out: boolean;
  depends: boolean;
}

export interface GuestView {
  screen: "guest";
  scenes: SceneList;
  tail: SceneTail | null;
  state: NightState;
  seat: number | null;
  stand_in: boolean;
  free_seats: number[];
  led_to: number | null;
  host_left: boolean;
  own_seat: OwnSeat | null;
}

export interface HabitCard {
  name: string;
  kicker: string;
  title: string;
  sentence: string;
  cost: string;
  unit: string;
  usual: string;
  advice: string;
  trend: string;
  trend_in_words: string;
  bars: number[];
  example: CardGroup[];
  links: [string, string, string][];
}

export interface Habits {
  title: string;
  basis: string;
  remark: string;
  cards: HabitCard[];
  review: string;
}

export interface Hint {
  do: "hint";
}

export interface HostView {
  screen: "host";
  scenes: SceneList;
  tail: SceneTail | null;
  state: NightState;
  invitation: Invitation;
  seats: HostedSeat[];
  closed: boolean;
  pace: "quick" | "slow" | "usual";
  file: FileState;
  problem: string[] | null;
  board_path: string;
  table_path: string;
}

export interface HostedSeat {
  seat: number;
  taken: boolean;
  stand_in: boolean;
}

export interface ImaginedLine {
  move: ComparedMove;
  scenes: SceneTail;
  steps: ImaginedStep[];
  share: string[] | null;
}

export interface ImaginedLines {
  table: SceneList;
  seat: number;
  reason: string[];
  lines: ImaginedLine[];
}

export type ImaginedStep = [seq: number, caption: string[], certainty: "forced" | "guessed" | null];

export interface ImportChoices {
  open: number;
  questions: ImportQuestion[];
  sheets: ImportSheet[];
  columns: ImportColumn[];
  roles: ("date" | "day_first" | "game" | "guest" | "month_first" | "name" | "pigs" | "round" | "skip" | "table" | "time" | "total")[];
}

export interface ImportColumn {
  key: string;
  label: string;
  role: "date" | "day_first" | "game" | "guest" | "month_first" | "name" | "pigs" | "round" | "skip" | "table" | "time" | "total";
  sample: string[];
  remembered: boolean;
}

export interface ImportQuestion {
  key: string;
  text: string[];
  answers: [string, string[]][];
  chosen: string | null;
  remembered: boolean;
}

export interface ImportSheet {
  key: string;
  name: string;
  read: boolean;
  remembered: boolean;
}

export interface ImportView {
  screen: "import";
  megabytes: number;
  preview: Preview | null;
  lost: boolean;
}

export interface Input {
  kind: "input";
  id: InputId;
  path: string;
  request: Request;
  at?: number | null;
}

export interface InputId {
  sender: string;
  number: number;
}

export interface Insight {
  menus: SeasonFilter[];
  chart: ChartBlock;
  themes: Record<string, Record<string, unknown>>;
}

export interface Invitation {
  link: string;
  qr: string;
  address: Address;
}

export interface KeepCopy {
  do: "keep_copy";
  file: string;
}

export interface Keypad {
  seat: number;
  zone: "face_up" | "hand" | "laying" | "slop";
  keys: KeypadKey[];
  pickups: number[][];
  may_pick_up: boolean;
  wilds: number;
}

export interface KeypadKey {
  card: number;
  most: number;
  fits: boolean;
}

export interface Lead {
  do: "lead";
  on: boolean;
}

export interface LeadTo {
  do: "lead_to";
  seq: number;
  shares_view: boolean;
  news?: "leaving" | "moved" | "still_here";
}

export interface Leading {
  invitation: Invitation;
  seated: boolean;
}

export interface LearnView {
  screen: "learn";
  lessons: (Record<"en" | "ko", Lesson>)[];
  topics: ("playing" | "scoring" | "table_cards" | "turns" | "washing")[];
  pupils: Pupils;
  own_lessons: LessonLink[];
  removed_lessons: LessonLink[];
  guided: string[];
  is_try_again: boolean;
}

export interface Lesson {
  id: string;
  title: string;
  rules: number[];
  short: boolean;
  cover: number[];
  tables: SceneList[];
  steps: Step[];
  exercises: Exercise[];
}

export interface LessonEditorView {
  screen: "lesson_editor";
  lesson: Record<"en" | "ko", Lesson>;
  parts: LessonPart[];
  file_name: string;
  can_undo: boolean;
  title_other_language: OtherLanguage | null;
}

export interface LessonLink {
  name: string;
  title: string[];
  id: string;
  exercises: string[];
  cover: number[];
}

export interface LessonPage {
  words: Record<string, string[]>;
  other_language: Record<string, OtherLanguage>;
  exercise: number | null;
  answer: string;
  answer_named: string[] | null;
}

export interface LessonPart {
  mark: number;
  pages: LessonPage[];
}

export interface ListLessons {
  do: "own_lessons";
}

export interface ListMoves {
  do: "next_moves";
  exercise: number;
  line: string[];
}

export interface ListedGame {
  view: GameView;
  board: SavedBoard;
}

export interface LoadCharts {
  do: "charts";
}

export interface LuckBreakdown {
  seat: number;
  pigs: number;
  average: number;
  luck: number;
  decisions: number;
  margin: number;
  graded: number;
  loss: number;
  slips: number;
  blunders: number;
  rounds: number;
  stand_in_moves: number;
}

export interface MakeMove {
  do: "move";
  gesture: Gesture;
}

export interface MakeSite {
  do: "make_site";
  order?: SiteOrder | null;
}

export interface Member {
  name: string;
  games: number;
  guest: boolean;
  other_names: string[];
}

export interface MergePlayers {
  do: "merge";
  name: string;
  into: string;
}

export interface Missed {
  do: "missed";
  pupil: string;
  where: string;
  rules: number[];
}

export interface MomentList {
  title: string[];
  conditions: string[];
  count: string[];
  how: string[];
  heads: string[][];
  moments: SiteMoment[];
}

export interface MomentToEditor {
  do: "open_editor";
  seq: number;
}

export interface MomentToPuzzle {
  do: "make_puzzle";
  seq: number;
  lesson: string | null;
}

export interface MomentView {
  row: number;
  rows: number;
  columns: [string[], string][] | null;
  back: [string[], string] | null;
  reason: string;
}

export interface MovePart {
  do: "move_part";
  part: number;
  mark: number;
  way: -1 | 1 | null;
}

export interface MoveSeat {
  do: "move_seat";
  seat: number;
}

export interface MoveValues {
  seat: number;
  reason: string[];
  moves: Alternative[];
  partly_known: boolean;
  lines: ImaginedLines | null;
}

export interface Mover {
  round: number;
  seat: number | null;
}

export interface NamePupil {
  do: "name_pupil";
  pupil: string;
  name: string;
}

export interface Network {
  start: string;
  adapter: string;
}

export interface NextMoves {
  player: string;
  moves: [string, string[]][];
  pupil: boolean;
}

export interface NextRound {
  do: "next_round";
}

export interface NightResult {
  debrief: Debrief;
  story: string[][] | null;
  moments: GradedMove[] | null;
  lines: Record<number, ImaginedLines>;
  failed: boolean;
}

export interface NightState {
  at: number;
  phase: "ended" | "in_round" | "not_started" | "scored";
  choosing: boolean;
  waiting_for: number[];
  result: NightResult | null;
  taken_away: boolean;
}

export interface Note {
  on: number;
  author: string;
  text: string;
}

export interface Open {
  kind: "open";
  path: string;
  query: Record<string, string>;
  lang: "en" | "ko";
  spoilers?: boolean;
  sight_id?: number;
}

export interface OpenLesson {
  do: "lesson";
  name: string;
}

export interface OpenMark {
  do: "open_mark";
  rows: number[];
}

export interface OpenMoment {
  do: "moment";
  game_id: string;
  seq: number;
}

export interface OpenPuzzle {
  do: "puzzle";
  id: string;
}

export interface OtherLanguage {
  has_own_words: boolean;
  set_aside: string | null;
}

export type Outlook = [seq: number, round: number, pigs: number[], wins: number[]];

export interface OwnChart {
  spec: Record<string, unknown>;
  selections: string[];
  themes: Record<string, Record<string, unknown>>;
}

export interface OwnSeat {
  path: string;
  at_once: boolean;
}

export interface PageAt {
  part: number;
  mark: number;
  page: number;
}

export interface PageMoments {
  page: string;
  title: string[];
  games: Record<string, string[]>;
  lists: Record<string, MomentList>;
}

export interface Ping {
  kind: "ping";
  number: number;
  lost?: boolean;
}

export interface Place {
  seat: number;
  name: string;
  colour: string;
  pigs: number;
  wins: boolean;
}

export interface PlaceCard {
  edit: "place";
  place: "face_up" | "hand" | "slop" | "pile";
  seat: number;
  card: number;
}

export interface PlaceInSite {
  top: string;
  site: string;
  vega: string;
  lessons: string;
}

export interface PlayOut {
  do: "play_out";
  position: string;
  names: string[];
}

export interface PlayView {
  screen: "play";
  scenes: SceneList;
  tail: SceneTail | null;
  at: number;
  phase: "ended" | "in_round" | "not_started" | "scored";
  file: FileState;
  board_path: string;
  debrief: Debrief | null;
  mover: number | null;
  waiting: "bot" | "cover" | "move" | null;
  choosing: boolean;
  guided: boolean;
  is_fork: boolean;
  guide: "guide_choose" | "guide_fits" | "guide_flip" | "guide_take" | "guide_take_face_up" | null;
}

export interface PlayerDebrief {
  seat: number;
  headline: string[];
  question: string[];
  has_page: boolean;
  why: Why | null;
  costliest: ToldMoment | null;
  no_fault: string[] | null;
  best: ToldMoment | null;
  tip: Tip | null;
}

export interface Pong {
  kind: "pong";
  number: number;
}

export interface PositionToPuzzle {
  do: "position_puzzle";
  position: string;
  names: string[];
  lesson: string | null;
}

export interface PostView {
  screen: "post";
  text: string;
  svg: string;
  file_name: string;
}

export interface Practise {
  do: "practice";
  topic: "playing" | "scoring" | "table_cards" | "turns" | "washing";
}

export interface Preview {
  file: string;
  version: string;
  problem: string[] | null;
  summary: string[];
  notes: string[][];
  choices: ImportChoices;
  games: ReadGame[];
  total: number;
  new: number;
  corrected: number;
  writes: number;
  undecided: number;
  players: [string, number, number, number][];
  written: boolean;
  to_replay: string | null;
}

export interface ProblemView {
  screen: "problem";
  problem: string[];
}

export interface Profile {
  id: string;
  name?: string;
  lang?: "en" | "ko" | null;
  removed?: boolean;
  changes?: number;
  solved?: string[];
  mistakes?: Record<string, Record<number, number>>;
  puzzles?: [string, boolean][];
  erased?: string[];
  erased_mistakes?: Record<string, Record<number, number>>;
  with_progress?: boolean;
}

export interface PublishView {
  screen: "publish";
  games: number | null;
  obstacle: string[] | null;
  left_out: string[][];
  unreadable: string[][];
  doing: string[] | null;
  done: number;
  total: number;
}

export interface PupilReport {
  id: string;
  changes: number;
  solved: string[];
  mistakes: Record<string, Record<number, number>>;
  puzzles: number;
}

export interface Pupils {
  profiles: Profile[];
  can_change: boolean;
  problem: string[] | null;
  fixed: string | null;
}

export interface PutBack {
  do: "put_back";
  seen: string;
  seq: number;
}

export interface PuzzleCard {
  id: string;
  theme: "count" | "plan" | "reverse" | "skip" | "stick" | "wash";
  difficulty: number;
}

export interface PuzzleTried {
  do: "puzzle_tried";
  pupil: string;
  id: string;
  solved: boolean;
}

export interface PuzzlesView {
  screen: "puzzles";
  puzzles: PuzzleCard[];
  themes: ("count" | "plan" | "reverse" | "skip" | "stick" | "wash")[];
  simulated: boolean;
  pupils: Pupils;
  searched: number | null;
  players: string[];
}

export interface RankDeal {
  do: "rank_deal";
  cards: number[];
  players: number;
  rules: "edition_2001" | "standard";
}

export interface ReadGame {
  key: string;
  status: "differs" | "here" | "new" | "removed";
  date: string;
  title: string;
  pigs: [string, number][];
  length: string[];
  remarks: string[][];
  choices: ("add" | "keep" | "replace" | "restore" | "skip")[];
  decision: "add" | "keep" | "replace" | "restore" | "skip" | null;
  in_question: boolean;
}

export interface RecordView {
  screen: "record";
  scenes: SceneList;
  tail: SceneTail | null;
  at: number;
  phase: "ended" | "in_round" | "not_started" | "scored";
  file: FileState;
  board_path: string;
  debrief: Debrief | null;
  keypad: Keypad | null;
  round: number;
  first_dealer: number | null;
  undoes: string[] | null;
  wild_joins: boolean;
  scores_only: boolean;
  scores: number[][];
  pile: string;
  twin: string[] | null;
}

export interface RemarkBlock {
  kind: "remark";
  name: string;
  text: string;
}

export interface Rematch {
  do: "rematch";
  after: string;
}

export interface RemoveAgain {
  do: "remove_again";
  game_id: string;
}

export interface RemoveGame {
  do: "remove";
}

export interface RemoveLesson {
  do: "remove_lesson";
}

export interface RemovePupil {
  do: "remove_pupil";
  pupil: string;
  removed: boolean;
}

export interface RemoveStep {
  do: "remove_step";
  at: PageAt;
}

export interface RemoveTwin {
  do: "remove_twin";
  keys: [string, string];
}

export interface ReportOnPupils {
  do: "pupil_reports";
  pupils: string[];
}

export interface ResetProgress {
  do: "reset";
  pupil: string;
  undo?: boolean;
}

export interface RestoreGame {
  do: "restore";
  file: string;
}

export interface RestoreLesson {
  do: "restore_lesson";
  name: string;
}

export interface ResultsHiddenView {
  screen: "results_hidden";
}

export interface ReviewMore {
  do: "review";
}

export interface ReviewView {
  moves: GradedMove[];
  left_out: number;
  withheld: number;
  outlook: Outlook[];
  turning_points: [number, number][];
  luck: LuckBreakdown[];
}

export interface Reviewing {
  games: number;
  games_left: number;
  time_left: string[];
}

export interface RoundResult {
  do: "result";
  first: number;
  second: number;
  most: number[];
}

export interface SaveCard {
  do: "card";
}

export interface SaveDetails {
  do: "save_details";
  seen: string;
  title: string;
  date: string;
  players: string[];
  scores: number[][];
  dealer?: number | null;
}

export interface SaveLesson {
  do: "save_lesson";
  worksheet: boolean;
}

export interface SavePage {
  do: "export";
  anonymous: boolean;
  seq: number;
  charts?: boolean;
}

export interface SavePuzzles {
  do: "save_puzzles";
  ids: string[];
  worksheet: boolean;
}

export interface SaveReport {
  do: "report";
}

export interface SaveSeason {
  do: "save_season";
  name: string;
  since: string;
  until: string;
}

export interface SavedBoard {
  scenes: ScenesByField[];
  texts: string[][];
  reviews: SavedReviews | null;
  debriefs: Debrief[];
  lines: Record<number, ImaginedLines>;
  lessons: Record<string, Record<"en" | "ko", Lesson>>;
  spoilers: boolean;
  with_spoilers: Record<string, BoardAnswer>;
  without_spoilers: Record<string, BoardAnswer>;
  charts: SavedCharts | null;
}

export interface SavedCharts {
  columns: unknown[][];
  dashboards: Record<"en" | "ko", SavedDashboard>;
}

export interface SavedDashboard {
  rest: GameDashboard;
  tables: Record<string, Record<string, number>>[];
}

export interface SavedDashboards {
  dashboards: Record<"en" | "ko", Dashboard>;
  spoilers: boolean;
}

export interface SavedLessons {
  practice: Record<string, (Record<"en" | "ko", Exercise>)[]>;
}

export interface SavedMoments {
  spoilers: boolean;
}

export interface SavedMomentsView {
  screen: "saved_moments";
  games: ListedGame[];
  heads: string[][];
  rows: SavedRow[];
  lessons: Record<string, Record<"en" | "ko", Lesson>>;
  empty: string[];
}

export interface SavedPuzzles {
  puzzles: Record<string, Record<"en" | "ko", Exercise>>;
}

export interface SavedReview {
  rest: ReviewView;
  moves: number[];
}

export interface SavedReviews {
  moves: GradedMove[];
  outlook: Outlook[];
  views: SavedReview[];
}

export type SavedRow = [game: number, seq: number, cells: string[] | null];

export interface Scene {
  seq: number;
  kind: string;
  text: number;
  facts?: Partial<Facts>;
  card_moves?: [number, string, number, number][];
  playable?: number[];
  seat?: number | null;
  stop?: boolean;
  story?: number | null;
  highlight?: [string, number] | null;
  why?: [number, string] | null;
}

export interface SceneList {
  perspective: number | "all" | "onlooker" | "hindsight";
  players: string[];
  colours: string[];
  title: string | null;
  date: string;
  source: "lesson" | "played" | "recorded" | "simulated" | null;
  scenes: Scene[];
  texts: string[][];
}

export interface SceneTail {
  since: [number, number];
  scenes: Scene[];
  texts: string[][];
}

export interface ScenesByField {
  rest: SceneList;
  fields: Record<string, unknown[]>;
  texts: number[];
  card_moves: unknown[][];
}

export interface SearchMore {
  do: "find_puzzles";
}

export interface SeasonFilter {
  name: string;
  label: string[];
  value: string;
  choices: FilterChoice[] | "date";
  usual: string;
}

export interface SeasonReviewView {
  screen: "season_review";
  games: number | null;
  games_left: number;
  time_left: string[] | null;
}

export interface SeatResult {
  name: string;
  label: string;
  colour: string;
  pigs: number | null;
  won: boolean;
}

export interface SectionBlock {
  kind: "section";
  name: string;
  title: string;
}

export interface Select {
  do: "select";
  rows: number[];
}

export interface SeparatePlayer {
  do: "separate";
  name: string;
}

export interface SetClub {
  do: "set_club";
  name?: string | null;
  order?: "pigs" | "pigs_per_round" | "rating" | "win_rate" | "wins" | null;
  min_games?: number | null;
  count_bots?: boolean | null;
}

export interface SetFacts {
  edit: "set";
  seats?: number | null;
  turn?: number | null;
  direction?: -1 | 1 | null;
  draw_pile?: number | null;
}

export interface SetGuest {
  do: "set_guest";
  name: string;
  guest: boolean;
}

export interface SetPupilLanguage {
  do: "pupil_language";
  pupil: string;
  lang: "en" | "ko";
}

export interface SetTable {
  do: "set_table";
  closed?: boolean | null;
  pace?: "quick" | "slow" | "usual" | null;
}

export interface SetTitle {
  do: "set_title";
  words: string;
}

export interface SetUpView {
  screen: "set_up";
  source: "played" | "recorded";
  bots: string[];
  table_sizes: [number, number];
  rules: Record<string, boolean | number | string | null>;
  choices: Record<string, (boolean | number | string | null)[]>;
  keeps: "moves" | "scores" | "totals";
  rule_sets: Record<string, Record<string, boolean | number | string | null>>;
  last_players: string[];
  last_bots: (string | null)[];
  pupils: Record<string, string>;
  club: string[];
  just_entered: GameLink | null;
  unfinished: GameLink[];
  twin: string | null;
  twin_is_short: boolean;
}

export interface SetWords {
  do: "set_words";
  at: PageAt;
  key: "ask" | "hint" | "otherwise" | "right" | "say" | "answer";
  words: string;
  was: string;
}

export interface SettleDoubt {
  do: "settle";
  keys: [string, string];
  different: boolean;
}

export interface ShareWords {
  do: "share_words";
  line: [PageAt, "ask" | "hint" | "otherwise" | "right" | "say"] | null;
  shared: boolean;
}

export interface Shares {
  luck: number;
  decisions: number;
}

export interface ShowHand {
  edit: "show";
  seat: number;
  shown: boolean;
}

export interface ShowSeatLink {
  do: "seat_link";
  seat: number;
}

export interface Site {
  files: Record<string, string>;
  versions: Record<string, string>;
}

export interface SiteGame {
  row: GameRow;
  name: string[] | null;
}

export interface SiteGamesView {
  screen: "site_games";
  games: SiteGame[];
}

export interface SiteMoment {
  game: string;
  seq: number;
  cells: string[][];
  round?: number | null;
  reason?: string[] | null;
}

export interface SiteMomentsView {
  screen: "site_moments";
}

export interface SiteOrder {
  number: number;
  notes: boolean;
  anonymous: boolean;
  review: boolean;
}

export interface SiteZip {
  name: string;
  base64: string;
}

export interface Solved {
  do: "solved";
  pupil: string;
  lesson: string;
  exercise: string;
}

export interface StandIn {
  do: "stand_in";
  seat: number;
  bot: boolean;
}

export interface Start {
  do: "start";
  players: string[];
  bots: (string | null)[];
  rules: Record<string, unknown>;
  title: string;
  scores_only: boolean;
  totals?: number[] | null;
  date?: string;
  phones?: boolean;
  keep_both?: boolean;
  in_place_of?: string;
}

export interface StartGuided {
  do: "guided";
  pupil: string;
  anew?: boolean;
}

export interface Step {
  table: number;
  seq: number;
  text: string;
  marked: number[];
  heaps: string[];
}

export interface Stop {
  do: "stop";
}

export interface StoryLine {
  topic: string;
  text: string;
  seq: number;
  in_brief: boolean;
}

export interface StretchToLesson {
  do: "add_stretch";
  since: number;
  until: number;
  lesson: string | null;
}

export interface TableBlock {
  kind: "table";
  name: string;
  title: string;
  heads: string[];
  rows: TableRow[];
  how: string;
  wide_how: string;
  main: number;
  narrow: number | null;
  folds_after: number | null;
}

export interface TableRow {
  cells: string[][];
  colour?: string | null;
  moment?: [string, number] | null;
  address?: string | null;
  intervals?: Record<number, DrawnInterval>;
}

export interface TakeBack {
  do: "take_back";
  to: number;
}

export interface TakeCard {
  edit: "take";
  place: "face_up" | "hand" | "slop" | "pile";
  seat: number;
  card: number;
}

export interface TakeSeat {
  do: "take_seat";
  seat: number;
  name: string;
}

export interface Tile {
  label: string;
  value: string;
}

export interface Tip {
  advice: string[];
  evidence: string[];
  lesson: string;
}

export interface ToldMoment {
  seq: number;
  title: string[];
  worth: string[];
  pile: number[];
  cards: (number | null)[];
  moves: ComparedMove[];
  reason: string[];
  chances: number[];
  has_lines: boolean;
}

export interface TrashView {
  screen: "trash";
  rows: GameRow[];
  total: number;
}

export interface Uncover {
  do: "uncover";
  seat: number;
}

export interface Undo {
  do: "undo";
}

export interface UndoEdit {
  do: "undo_edit";
}

export interface UndoImport {
  do: "undo_import";
}

export interface UnpickCopy {
  do: "unpick_copy";
  game_id: string;
}

export interface Update {
  kind: "update";
  path: string;
  query: Record<string, string>;
  parts: Record<string, [string, unknown]>;
  sight_id: number;
}

export interface Upload {
  do: "upload";
  name: string;
}

export interface WhatIf {
  do: "what_if";
  seq: number;
  seat: number;
}

export interface Why {
  answer: string[];
  detail: string[];
  shares: Shares | null;
  caution: string[] | null;
}

export interface WouldAllow {
  do: "would_allow";
  cards: number[];
  take?: boolean;
}

export interface WriteNote {
  do: "note";
  on: number;
  author: string;
  text: string;
  replaces: string;
}
