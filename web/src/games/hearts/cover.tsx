import { CardShapes, type Cover } from "kit";

export const cover: Cover = {
  colour: "#1d8570",
  Art: () => (
    <>
      {["TH", "AH", "QS"].map((card, n) => (
        <g key={card} transform={`rotate(${(n - 1) * 20} 80 150) translate(53 11) scale(.54)`}>
          <rect width="100" height="140" rx="10" fill="#fffaf0" stroke="#c9b79c" stroke-width="2" />
          <CardShapes card={card} />
        </g>
      ))}
    </>
  ),
  tagline: "Dodge the hearts, and fear the queen.",
  howToPlay: [
    "Pass three cards, then follow suit. The top card of that suit takes the trick.",
    "Each heart costs 1 and the queen of spades 13. The lowest score wins.",
    "Take them all to shoot the moon: everyone else gets 26.",
  ],
};
