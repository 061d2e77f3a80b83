import type { Chapters, seriesWords as english } from "../en/series";

const ofRegions: Chapters = {
  "locked-two": [
    "둘 가두기",
    "두 영역이 두 줄 안에 있으면 그 두 줄을, 두 줄이 두 영역 안에 있으면 그 두 영역을 다 차지해요.",
  ],
  "locked-many": ["여럿 가두기", "셋 이상의 영역이 같은 수의 줄 안에 있으면 그 줄을 다 차지해요."],
  "what-if": ["가정해 보기", "머릿속으로 한 칸에 놓고 따라가 봐요. 막히면 그 칸에 X를 쳐요."],
};

const ofPieces = (piece: string): Chapters => ({
  only: ["하나뿐인 선택", "채울 방법이 하나뿐인 칸을 찾아요."],
  "only-place": ["하나뿐인 자리", `들어갈 자리가 하나뿐인 ${piece}을 찾아요.`],
  "others-fail": [
    "소거법",
    "한 곳을 채우는 방법을 다 해 봐요. 하나만 빼고 바로 막히면 그것이 답이에요.",
  ],
  "look-ahead": ["내다보기", "방법마다 몇 수 앞을 내다봐요. 막히지 않는 것을 골라요."],
});

export const seriesWords: typeof english = {
  regions: {
    name: "퀸",
    daily: "매일 퀸",
    nextToday: "다음 퍼즐: 오늘의 퀸",
    chapters: {
      only: ["마지막 자리", "영역, 행, 열에 한 칸만 남았다면 퀸은 거기에 놓여요."],
      locked: [
        "가두기",
        "영역이 한 줄 안에 있으면 그 줄을, 줄이 한 영역 안에 있으면 그 영역을 차지해요.",
      ],
      ways: [
        "너무 가까움",
        "퀸을 놓았을 때 어떤 영역이나 줄에 놓을 칸이 없어진다면 그 자리는 안 돼요.",
      ],
      ...ofRegions,
    },
  },
  stars: {
    name: "별 두 개",
    daily: "매일 별 두 개",
    nextToday: "다음 퍼즐: 오늘의 별 두 개",
    chapters: {
      blocks: [
        "블록",
        "2×2 블록에는 별이 하나만 들어가요. 영역이 블록 둘에 들어가면 하나씩 놓여요.",
      ],
      ways: ["놓는 방법", "작은 영역에 별 두 개를 놓는 방법은 몇 가지뿐이에요. 공통점을 찾아봐요."],
      "two-lines": [
        "두 줄의 블록",
        "2×2 블록에는 별이 하나만 들어가요. 두 줄에 블록이 넷이면 하나씩 놓여요.",
      ],
      squeeze: [
        "채워 넣기",
        "다른 영역이 몇 줄에 별을 몇 개 놓을 수 있는지 세어요. 나머지는 남은 영역의 몫이에요.",
      ],
      ...ofRegions,
    },
  },
  tiles: {
    name: "조각",
    daily: "매일 조각",
    nextToday: "다음 퍼즐: 오늘의 조각",
    chapters: ofPieces("조각"),
  },
  edges: {
    name: "변 맞추기",
    daily: "매일 변 맞추기",
    nextToday: "다음 퍼즐: 오늘의 변 맞추기",
    chapters: ofPieces("타일"),
  },
};
