export const STRATEGIES_PATH = "/dashboard/strategies";
export const BACK_TO_BACKTESTS = { to: STRATEGIES_PATH, label: "Backtests" };

export function backtestPath(id: string): string {
  return `${STRATEGIES_PATH}/backtests/${id}`;
}
