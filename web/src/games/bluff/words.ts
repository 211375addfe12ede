const NAMES: Record<string, string | undefined> = {
  A: "ace",
  2: "two",
  3: "three",
  4: "four",
  5: "five",
  6: "six",
  7: "seven",
  8: "eight",
  9: "nine",
  T: "ten",
  J: "jack",
  Q: "queen",
  K: "king",
};

export function plural(rank: string): string {
  return `${NAMES[rank]}${rank === "6" ? "es" : "s"}`;
}

/** Such as "one ace" or "three sixes". */
export function claim(count: number, rank: string): string {
  return count === 1 ? `one ${NAMES[rank]}` : `${NAMES[count]} ${plural(rank)}`;
}

export function cardCount(count: number): string {
  return `${count} ${count === 1 ? "card" : "cards"}`;
}

export const RANKS = "A23456789TJQK".split("");
