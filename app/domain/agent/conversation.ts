export const TURNS_PER_PAGE = 10;
export const TITLE_MAX_LENGTH = 120;
