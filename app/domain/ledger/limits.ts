/** Across a member's portfolios: all of them are replayed together, within a Worker's 128 MB. */
export const MAX_ENTRIES = 100_000;
export const MAX_TYPED_PRICES = 5000;
/** The prices that one form asks for. */
export const MAX_GRID_ROWS = 40;
