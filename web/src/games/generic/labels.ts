// Pieces in words, for a screen reader.

import { t } from "../../app/words.svelte";
import type { Face, Piece } from "../../protocol";
import { type Names, say, sayFace } from "../phrases";

export function faceLabel(face: Face, names: Names): string {
  switch (face.type) {
    case "playing_card":
      return t("web-playing-card", face);
    case "die":
      return face.pips ? t("web-generic-die", { pips: face.pips }) : t("web-generic-hidden-die");
    case "owned_word":
      return `${say(face.text, names)}, ${t(`web-generic-owner-${face.owner}`)}`;
    case "empty":
      return t("web-generic-empty");
    default:
      return sayFace(face, names);
  }
}

export function pieceLabel({ face, cover, caption, tone = "plain" }: Piece, names: Names): string {
  let label = caption ? say(caption, names) : faceLabel(face, names);
  if (caption && ("text" in face || face.type === "player")) {
    label = `${faceLabel(face, names)}, ${label}`;
  }
  if (cover && cover.type !== "empty") {
    label = t("web-generic-covered", { face: label, cover: faceLabel(cover, names) });
  }
  if (face.type === "owned_word" && tone === "dim")
    return `${label}, ${t("web-generic-uncovered")}`;
  return tone === "plain" ? label : `${label}, ${t(`web-generic-tone-${tone}`)}`;
}
