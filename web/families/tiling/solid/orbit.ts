/** The three.js view of a cube puzzle. Import it lazily: it is larger than the rest of the page. */
import {
  BoxGeometry,
  DirectionalLight,
  EdgesGeometry,
  Group,
  HemisphereLight,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshLambertMaterial,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import type { Cell } from "../../../generated/messages";

export interface Part {
  cells: Cell[];
  colour: string;
  ghost: boolean;
}

const FIELD_OF_VIEW = 30;
const FULL_SPREAD = 1.3;
const KEY_STEP = Math.PI / 12;

const toVector = ([layer, row, column]: Cell) => new Vector3(column, layer, row);

function middleOf(cells: Cell[]): Vector3 {
  const sum = cells.reduce((total, cell) => total.add(toVector(cell)), new Vector3());
  return sum.divideScalar(cells.length);
}

export class OrbitView {
  private readonly renderer: WebGLRenderer;
  private readonly controls: OrbitControls;
  private readonly scene = new Scene();
  private readonly model = new Group();
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  private readonly resizing = new ResizeObserver(() => this.draw());
  private readonly cube = new RoundedBoxGeometry(1, 1, 1, 2, 0.07);
  private readonly wire = new EdgesGeometry(new BoxGeometry());
  private readonly wireMaterial = new LineBasicMaterial({ color: 0x8b8b96, transparent: true });
  private readonly haze = new MeshLambertMaterial({
    color: 0x8b8b96,
    transparent: true,
    depthWrite: false,
  });
  // Kept until the end, since dropping the last of a kind would have its shader compiled again.
  private readonly materials = new Map<string, MeshLambertMaterial>();
  private readonly middle: Vector3;

  /** Throws where there is no WebGL. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    board: Cell[],
  ) {
    this.renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true });
    this.renderer.setPixelRatio(Math.min(2, devicePixelRatio));
    this.middle = middleOf(board);
    const radius = 0.9 + Math.max(...board.map((cell) => toVector(cell).distanceTo(this.middle)));
    this.camera.position.set(0.55, 0.6, 1).setLength(radius * 4);
    const lamp = new DirectionalLight(0xffffff, 1.3);
    lamp.position.set(-1, 3, 2);
    this.scene.add(this.model, lamp, new HemisphereLight(0xffffff, 0x9999aa, 2));
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.enablePan = false;
    this.controls.enableZoom = false;
    this.controls.addEventListener("change", () => this.draw());
    this.resizing.observe(canvas);
  }

  /** `spread` runs from 0, assembled, to 1, pulled apart. */
  show(parts: Part[], empty: Cell[], spread: number): void {
    this.model.clear();
    for (const { cells, colour, ghost } of parts) {
      const material = this.materialOf(colour, ghost);
      const away = middleOf(cells)
        .sub(this.middle)
        .multiplyScalar(spread * FULL_SPREAD);
      for (const cell of cells) this.add(new Mesh(this.cube, material), cell, away);
    }
    this.wireMaterial.opacity = 0.55 * (1 - spread);
    this.haze.opacity = 0.1 * (1 - spread);
    for (const cell of empty) {
      this.add(new LineSegments(this.wire, this.wireMaterial), cell);
      this.add(new Mesh(this.cube, this.haze), cell);
    }
    this.model.scale.setScalar(1 / (1 + spread * 0.55));
    this.draw();
  }

  orbit(right: number, down: number): void {
    this.controls.rotateLeft(right * KEY_STEP);
    this.controls.rotateUp(down * KEY_STEP);
  }

  dispose(): void {
    this.resizing.disconnect();
    for (const material of this.materials.values()) material.dispose();
    const { controls, cube, wire, wireMaterial, haze, renderer } = this;
    for (const held of [controls, cube, wire, wireMaterial, haze, renderer]) held.dispose();
    // Browsers allow only a few contexts at a time.
    this.renderer.forceContextLoss();
  }

  private add(object: Mesh | LineSegments, cell: Cell, away = new Vector3()): void {
    object.position.copy(toVector(cell).sub(this.middle).add(away));
    this.model.add(object);
  }

  private materialOf(colour: string, isGhost: boolean): MeshLambertMaterial {
    const key = `${colour} ${isGhost}`;
    const material =
      this.materials.get(key) ??
      new MeshLambertMaterial({ color: colour, transparent: isGhost, opacity: 0.6 });
    this.materials.set(key, material);
    return material;
  }

  private draw(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === 0 || height === 0) return;
    this.renderer.setSize(width, height, false);
    this.camera.aspect = width / height;
    this.camera.zoom = Math.min(1, width / height);
    this.camera.updateProjectionMatrix();
    this.renderer.render(this.scene, this.camera);
  }
}
