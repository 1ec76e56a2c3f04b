/** The parts of the cook, who faces along z. */
import { CylinderGeometry, TorusGeometry } from "three";
import { cached, fade } from "../../scene/model.js";
import { QUARTER, circle, lathe } from "../../scene/shapes.js";
import { RED, WHITE } from "./palette.js";
import { addKnife } from "./stations.js";

const SKIN = 0xf2b98c;
const HAIR = 0x5a3622;
const APRON = 0x2f5f8f;

const torso = () =>
  cached("torso", (model) => {
    model.add(
      WHITE,
      lathe([
        [0, 0.22],
        [0.2, 0.24],
        [0.25, 0.38],
        [0.24, 0.56],
        [0.18, 0.72],
        [0.07, 0.79],
      ]),
    );
    model.add(APRON, new CylinderGeometry(0.262, 0.268, 0.27, 10, 1, true, -1.6, 3.2), { at: [0, 0.365, 0] });
    model.add(APRON, new CylinderGeometry(0.214, 0.262, 0.17, 4, 1, true, -0.6, 1.2), { at: [0, 0.585, 0] });
    model.hoop(APRON, 0.248, 0.022, [0, 0.5, 0], { sides: 14 });
    for (const side of [-1, 1])
      model.ball(APRON, [0.06, 0.035, 0.025], [side * 0.055, 0.5, -0.27], { sides: 6, turn: [0, 0, side * 0.4] });
    model.panel(0x5b8bbd, [0.15, 0.09], [0, 0.38, 0.272]);
    model.hoop(RED, 0.125, 0.045, [0, 0.765, 0]);
    model.rod(RED, 0.005, 0.12, [0, 0.69, 0.205], { top: 0.065, sides: 4, turn: [-0.45, 0, 0] });
  });

/** About the neck. */
const head = () =>
  cached("head", (model) => {
    model.ball(SKIN, [0.225, 0.2, 0.21], [0, 0.17, 0], { sides: 14 });
    model.ball(HAIR, [0.245, 0.17, 0.19], [0, 0.2, -0.06], { sides: 14 });
    model.ball(0xeb9c74, [0.04, 0.034, 0.036], [0, 0.155, 0.212], { sides: 7 });
    model.add(0x8f3a2c, new TorusGeometry(0.055, 0.014, 4, 6, 2.2), {
      at: [0, 0.135, 0.208],
      turn: [0.4, 0, Math.PI + 0.47],
    });
    for (const side of [-1, 1]) {
      model.ball(0x2b2020, [0.025, 0.034, 0.016], [side * 0.082, 0.205, 0.189], { sides: 7, glow: true });
      model.ball(WHITE, 0.009, [side * 0.082 - 0.007, 0.218, 0.202], { sides: 4, glow: true });
      model.ball(0xf38f7c, [0.04, 0.028, 0.014], [side * 0.135, 0.135, 0.16], { sides: 7, turn: side * 0.7 });
      model.ball(SKIN, [0.03, 0.045, 0.035], [side * 0.228, 0.15, 0.03], { sides: 6 });
    }
    model.within({ at: [0, 0.29, -0.035], turn: [-0.2, 0, 0] }, () => {
      model.rod(fade(0xe4ded6, WHITE, -0.08, 0.08), 0.178, 0.16, [0, 0.07, 0], { sides: 14, top: 0.165 });
      const puff = fade(0xded8d2, 0xffffff, -0.6, 0.5);
      for (const { x, z } of circle(6, 0.115)) model.ball(puff, 0.1, [x, 0.19, z], { sides: 8 });
      model.ball(puff, 0.125, [0, 0.225, 0], { sides: 8 });
    });
  });

/** About the hip. */
const leg = () =>
  cached("leg", (model) => {
    model.rod(0x44485a, 0.062, 0.24, [0, -0.12, 0], { top: 0.08 });
    model.ball(0x6b3d24, [0.075, 0.055, 0.115], [0, -0.25, 0.04], { sides: 8 });
  });

/** From the shoulder to z = 1, to be stretched to the hand. */
const sleeve = () =>
  cached("sleeve", (model) => {
    model.rod(WHITE, 0.072, 0.86, [0, 0, 0.43], { top: 0.058, turn: [QUARTER, 0, 0], sides: 10 });
    model.rod(APRON, 0.064, 0.08, [0, 0, 0.86], { turn: [QUARTER, 0, 0], sides: 10 });
    model.rod(SKIN, 0.042, 0.14, [0, 0, 0.94], { turn: [QUARTER, 0, 0] });
  });

/** @param {number} side Where the thumb is, along x. */
const hand = (side) =>
  cached(`hand/${side}`, (model) => {
    model.ball(SKIN, [0.066, 0.042, 0.07], [0, 0, 0.01]);
    for (const finger of [-1, 0, 1])
      model.ball(SKIN, [0.022, 0.024, 0.05], [finger * 0.037, 0, 0.075], { sides: 6, turn: finger * 0.12 });
    model.ball(SKIN, [0.023, 0.024, 0.045], [side * 0.068, 0.008, 0.025], { sides: 6, turn: side * 0.7 });
  });

const knife = () => cached("knife", addKnife);

export const CHEF = { torso, head, leg, sleeve, hand, knife };
