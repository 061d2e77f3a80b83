export const dialogs = {
  howTo: [
    "Hint shows where to look, then why, then what to do. “Do it” plays it for you.",
    "Wondering about a cell or piece? Press the magnifier, then press it.",
    "Explain walks you through the whole solution, without touching your game.",
  ],
  letters: ["Letter shortcuts", "Turn them off if voice control or a screen reader sets them off."],
  assistance: {
    live: [
      "Live verdict",
      "See after every move if you can still win. Or turn it off, and press Check.",
    ],
    heat: ["Heat map", "See how many solutions each move would leave."],
    autoCross: ["Automatic crosses", "Cross out every square that a queen or star rules out."],
    sound: ["Sound and vibration", "A soft tap as each move lands."],
    scopes: {
      catalog: "These are for the collection. Dailies and new puzzles have their own.",
      generated: "These are for new puzzles. Careful: the heat map gives the answer away.",
      picture: "These are for puzzles from a picture.",
      daily: "These are for the dailies. Careful: the heat map gives the answer away.",
    },
  },
};
