import "../../../../ui/polyfills.ts";
import plainWasm from "@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm.wasm?url";
import simdWasm from "@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url";
import * as faceapi from "@vladmandic/face-api";
import landmarkWeights from "@vladmandic/face-api/model/face_landmark_68_model.bin?url";
import landmarkManifest from "@vladmandic/face-api/model/face_landmark_68_model-weights_manifest.json";
import recognitionWeights from "@vladmandic/face-api/model/face_recognition_model.bin?url";
import recognitionManifest from "@vladmandic/face-api/model/face_recognition_model-weights_manifest.json";
import detectorWeights from "@vladmandic/face-api/model/ssd_mobilenetv1_model.bin?url";
import detectorManifest from "@vladmandic/face-api/model/ssd_mobilenetv1_model-weights_manifest.json";

export interface FoundFace {
  readonly description: readonly number[];
  readonly score: number;
  readonly box: { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
}

export type FaceNews = { readonly faces: readonly FoundFace[] } | { readonly fault: string };

/** The parts of TensorFlow that the library bundles and leaves out of its types. */
interface Engine {
  setBackend(name: string): Promise<boolean>;
  setWasmPaths(paths: Record<string, string>): void;
  io: {
    decodeWeights(
      bytes: ArrayBuffer,
      specs: unknown,
    ): Parameters<typeof faceapi.nets.ssdMobilenetv1.loadFromWeightMap>[0];
  };
}
const engine = faceapi.tf as unknown as Engine;

/** Each costs time, and a crowd holds no close-up of anybody. */
const MOST_IN_A_FRAME = 8;

const NETWORKS = [
  { net: faceapi.nets.ssdMobilenetv1, manifest: detectorManifest, url: detectorWeights },
  { net: faceapi.nets.faceLandmark68Net, manifest: landmarkManifest, url: landmarkWeights },
  { net: faceapi.nets.faceRecognitionNet, manifest: recognitionManifest, url: recognitionWeights },
];

async function load(): Promise<void> {
  // The library knows pages and Node. Given tensors, it needs of either only some classes to compare with.
  class Absent {}
  faceapi.env.setEnv({ Canvas: Absent, Image: Absent, Video: Absent } as unknown as faceapi.Environment);
  // Threads need headers that Rumpus does not send, so the third file is never asked for.
  engine.setWasmPaths({
    "tfjs-backend-wasm.wasm": plainWasm,
    "tfjs-backend-wasm-simd.wasm": simdWasm,
    "tfjs-backend-wasm-threaded-simd.wasm": simdWasm,
  });
  if (!(await engine.setBackend("wasm"))) await engine.setBackend("cpu");
  for (const { net, manifest, url } of NETWORKS) {
    const bytes = await (await fetch(url)).arrayBuffer();
    net.loadFromWeightMap(engine.io.decodeWeights(bytes, manifest[0]?.weights));
  }
}

let loaded: Promise<void> | undefined;

async function facesIn(frame: ImageData): Promise<FoundFace[]> {
  loaded ??= load();
  await loaded;
  const tensor = faceapi.tf.browser.fromPixels(frame);
  try {
    const options = new faceapi.SsdMobilenetv1Options({ minConfidence: 0.4, maxResults: MOST_IN_A_FRAME });
    const found = await faceapi.detectAllFaces(tensor, options).withFaceLandmarks().withFaceDescriptors();
    return found.map(({ descriptor, detection: { score, box } }) => ({
      description: [...descriptor],
      score,
      box: { x: box.x, y: box.y, width: box.width, height: box.height },
    }));
  } finally {
    tensor.dispose();
  }
}

addEventListener("message", async ({ data }: MessageEvent<ImageData>) => {
  const news: FaceNews = await facesIn(data).then(
    (faces) => ({ faces }),
    (error) => ({ fault: String(error) }),
  );
  postMessage(news);
});
