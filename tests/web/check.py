"""Loads the web demo in Chromium on both APIs: check.py PAGE_FOLDER CPU_PICTURE.png.

The WGSL in the folder's `wgsl` must compile there too. Each picture is left in the page's folder, and must be the CPU renderer's.
"""

import functools
import shutil
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.request import urlopen

from PIL import Image, ImageChops
from playwright.sync_api import Browser, Page, sync_playwright

FLAGS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--enable-unsafe-webgpu",
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
    "--use-webgpu-adapter=swiftshader",
]
FOOTER_HEIGHT = 32
# Drivers filter and blend to about this many steps. Only pixels on a hard edge may differ by more.
ROUNDING = 3
MOST_OUTLIERS = 100

# SwiftShader lacks WEBGL_provoking_vertex, so a stand-in records the convention of each draw.
WATCH_WEBGL = """{
    const prototype = WebGL2RenderingContext.prototype;
    const { getExtension, getParameter, drawArraysInstanced } = prototype;
    const extension = { provokingVertexWEBGL: convention => { window.convention = convention; } };
    Object.assign(window, { convention: 0x8e4e, conventionsDrawnWith: new Set() });
    prototype.getExtension = function (name) {
        return name === "WEBGL_provoking_vertex" ? extension : getExtension.call(this, name);
    };
    prototype.getParameter = function (name) {
        return name === 0x8e4f ? convention : getParameter.call(this, name);
    };
    prototype.drawArraysInstanced = function (...parameters) {
        conventionsDrawnWith.add(convention);
        window.hostFramebuffer = this.getParameter(this.FRAMEBUFFER_BINDING) ?? window.hostFramebuffer;
        drawArraysInstanced.apply(this, parameters);
    };
}"""
FIRST_VERTEX_CONVENTION, LAST_VERTEX_CONVENTION = 0x8E4D, 0x8E4E
# Records the share of each mapped buffer that wgpu copies out of WebAssembly's memory.
WATCH_WEBGPU = """{
    const [{ getMappedRange }, { set }] = [GPUBuffer.prototype, Uint8Array.prototype];
    const mapped = new WeakSet();
    window.sharesCopied = [];
    GPUBuffer.prototype.getMappedRange = function (...parameters) {
        const range = getMappedRange.apply(this, parameters);
        mapped.add(range);
        return range;
    };
    Uint8Array.prototype.set = function (source, offset) {
        if (mapped.has(this.buffer)) sharesCopied.push(source.length / this.buffer.byteLength);
        set.call(this, source, offset);
    };
}"""
# Binds objects that light2d has never seen, and spoils every setting that it depends on.
MAKE_A_MESS = """() => {
    const gl = window.gl = view.getContext("webgl2");
    for (const on of [gl.CULL_FACE, gl.DEPTH_TEST, gl.SCISSOR_TEST, gl.RASTERIZER_DISCARD])
        gl.enable(on);
    gl.cullFace(gl.FRONT_AND_BACK);
    gl.scissor(0, 0, 1, 1);
    gl.colorMask(false, true, false, true);
    gl.blendFunc(gl.ZERO, gl.ONE);
    const [indexed, clip, distances] = [
        "OES_draw_buffers_indexed", "EXT_clip_control", "WEBGL_clip_cull_distance",
    ].map(name => gl.getExtension(name));
    indexed.colorMaskiOES(1, true, false, false, true);
    indexed.blendFunciOES(1, gl.SRC_ALPHA, gl.DST_ALPHA);
    clip.clipControlEXT(clip.UPPER_LEFT_EXT, clip.ZERO_TO_ONE_EXT);
    gl.enable(distances.CLIP_DISTANCE1_WEBGL);
    // A second draw buffer, in the framebuffer that the page draws the game into.
    const second = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, second);
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, view.width, view.height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, hostFramebuffer);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT1, gl.RENDERBUFFER, second);
    gl.drawBuffers([gl.COLOR_ATTACHMENT0, gl.COLOR_ATTACHMENT1]);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 3);
    gl.bindVertexArray(gl.createVertexArray());
    gl.bindBufferRange(gl.UNIFORM_BUFFER, 0, gl.createBuffer(), 256, 64);
    for (const target of [gl.ARRAY_BUFFER, gl.UNIFORM_BUFFER, gl.PIXEL_UNPACK_BUFFER])
        gl.bindBuffer(target, gl.createBuffer());
    for (const unit of [3, 2, 0, 1]) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
        gl.bindSampler(unit, gl.createSampler());
    }
    window.readState = () => [
        "CULL_FACE", "DEPTH_TEST", "SCISSOR_TEST", "RASTERIZER_DISCARD", "BLEND", "BLEND_SRC_RGB",
        "UNPACK_FLIP_Y_WEBGL", "UNPACK_PREMULTIPLY_ALPHA_WEBGL", "UNPACK_SKIP_ROWS",
        "VERTEX_ARRAY_BINDING", "ARRAY_BUFFER_BINDING", "UNIFORM_BUFFER_BINDING", "CURRENT_PROGRAM",
        "PIXEL_UNPACK_BUFFER_BINDING", "ACTIVE_TEXTURE", "TEXTURE_BINDING_2D", "SAMPLER_BINDING",
    ].map(name => gl.getParameter(gl[name])).concat(
        [gl.UNIFORM_BUFFER_BINDING, gl.UNIFORM_BUFFER_START]
            .map(name => gl.getIndexedParameter(name, 0)),
        [clip.CLIP_ORIGIN_EXT, clip.CLIP_DEPTH_MODE_EXT].map(name => gl.getParameter(name)),
        ...[gl.COLOR_WRITEMASK, gl.BLEND_SRC_RGB].map(name => gl.getIndexedParameter(name, 1)),
        ...gl.getParameter(gl.COLOR_WRITEMASK), ...gl.getParameter(gl.SCISSOR_BOX));
    window.before = readState();
}"""
STATE_IS_UNCHANGED = "readState().every((value, index) => value === before[index])"
LOSE_CONTEXT = """() => new Promise(restored => {
    const control = gl.getExtension("WEBGL_lose_context");
    view.addEventListener("webglcontextlost", () => setTimeout(() => control.restoreContext(), 500));
    view.addEventListener("webglcontextrestored", () => restored());
    control.loseContext();
})"""
# A canvas can be read only in the same turn as it was drawn.
NEXT_PICTURE = """() => new Promise((resolve, reject) => {
    new MutationObserver((_, observer) => {
        observer.disconnect();
        resolve(view.toDataURL());
    }).observe(view, { attributeFilter: ["data-drawn-at"] });
    setInterval(() => message.textContent.startsWith("error") && reject(message.textContent), 100);
    setTimeout(() => reject("nothing was drawn"), 120000);
})"""
# Notes each call that would wait for the compiler: any use of a program, or any question about it or
# a shader, before the browser has said that it is done. A browser without the extension is given one.
WATCH_THE_COMPILER = """
const gl = WebGL2RenderingContext.prototype, DONE = 0x91b1, NAME = "KHR_parallel_shader_compile";
const { getExtension, getSupportedExtensions, getProgramParameter, linkProgram } = gl;
const pending = new Map();
window.compiler = { links: 0, waits: [] };
gl.getSupportedExtensions = function () {
    return [...new Set([...getSupportedExtensions.call(this), NAME])];
};
gl.getExtension = function (name) {
    return getExtension.call(this, name) ?? (name === NAME ? {} : null);
};
gl.linkProgram = function (program) {
    compiler.links++;
    pending.set(program, performance.now());
    linkProgram.call(this, program);
};
gl.getProgramParameter = function (program, name) {
    if (name !== DONE) return getProgramParameter.call(this, program, name);
    const isDone = getExtension.call(this, NAME)
        ? getProgramParameter.call(this, program, name)
        : performance.now() > pending.get(program) + 1000;
    if (isDone) pending.delete(program);
    return isDone;
};
for (const name of ["getProgramParameter", "getProgramInfoLog", "getUniformLocation",
    "getUniformBlockIndex", "useProgram", "getShaderParameter", "getShaderInfoLog"]) {
    const call = gl[name];
    gl[name] = function (object, what) {
        if (what !== DONE && (pending.has(object) || object instanceof WebGLShader))
            compiler.waits.push(name);
        return call.apply(this, arguments);
    };
}"""
COMPILE = """async code => {
    const device = await (await navigator.gpu.requestAdapter()).requestDevice();
    const { messages } = await device.createShaderModule({ code }).getCompilationInfo();
    return messages.map(it => `${it.message}: ${code.split("\\n")[it.lineNum - 1]}`);
}"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def compare(page: Page, expected: Image.Image, path: Path) -> None:
    with urlopen(page.evaluate(NEXT_PICTURE)) as png:
        path.write_bytes(png.read())
    drawn = Image.open(path).convert("RGB")
    assert drawn.size == expected.size, f"{path} is {drawn.size}"
    steps = functools.reduce(ImageChops.lighter, ImageChops.difference(drawn, expected).split())
    outliers = sum(steps.histogram()[ROUNDING + 1 :])
    print(f"{path.stem}: {outliers} pixels are more than {ROUNDING} steps off")
    assert outliers <= MOST_OUTLIERS, f"see {path}"


def compile_shaders(browser: Browser, address: str, folder: Path) -> None:
    """Chromium is stricter than naga, and the demo leaves some of the WGSL unused."""
    paths = sorted(folder.glob("*.wgsl"))
    assert paths
    # On the demo's own page, each would wait behind its frames.
    page = browser.new_page()
    page.goto(f"{address}/{folder.name}/")
    for path in paths:
        messages = page.evaluate(COMPILE, path.read_text(encoding="utf-8"))
        assert not messages, "\n".join([path.name, *messages])
    page.close()


def play_without_compiling(browser: Browser, address: str) -> None:
    """The demo compiles all its programs before its first picture, and never waits for one."""
    page = browser.new_page(viewport={"width": 320, "height": 180 + FOOTER_HEIGHT})
    page.add_init_script(WATCH_THE_COMPILER)
    page.goto(f"{address}/?api=webgl2")
    page.evaluate(NEXT_PICTURE)
    links = page.evaluate("compiler.links")
    assert links > 0
    # B hides bounce light, which takes SwiftShader seconds a frame.
    page.keyboard.down("KeyB")
    page.keyboard.down("Space")
    for index, key in enumerate(["KeyA", "KeyW", "KeyD", "KeyS"]):
        page.mouse.move(40 + 60 * index, 90)
        page.keyboard.down(key)
        for _ in range(15):
            page.evaluate(NEXT_PICTURE)
        page.keyboard.up(key)
    page.keyboard.up("KeyB")
    for _ in range(2):
        page.evaluate(NEXT_PICTURE)
    compiler = page.evaluate("compiler")
    assert compiler == {"links": links, "waits": []}, compiler
    page.close()


def check(browser: Browser, address: str, api: str, folder: Path, expected: Image.Image) -> None:
    width, height = expected.size
    page = browser.new_page(viewport={"width": width, "height": height + FOOTER_HEIGHT})
    complaints: list[str] = []
    page.on("pageerror", lambda error: complaints.append(error.message))
    page.on("console", lambda line: complaints.append(line.text))
    page.add_init_script(WATCH_WEBGPU if api == "webgpu" else WATCH_WEBGL)
    page.goto(f"{address}/?api={api}&still")
    compare(page, expected, folder / f"{api}.png")
    if api == "webgpu":
        assert page.evaluate("sharesCopied.at(-1)") < 1, "a staging buffer is copied whole"
    else:
        assert page.evaluate("[...conventionsDrawnWith]") == [FIRST_VERTEX_CONVENTION]
        assert page.evaluate("convention") == LAST_VERTEX_CONVENTION
        page.evaluate(MAKE_A_MESS)
        compare(page, expected, folder / "webgl2-in-a-mess.png")
        assert page.evaluate(STATE_IS_UNCHANGED), "the host's state has changed"
        page.evaluate(LOSE_CONTEXT)
        compare(page, expected, folder / "webgl2-after-a-loss.png")
    # These two are the browser's remarks on what this test does.
    faults = [it for it in complaints if "CONTEXT_LOST" not in it and "ReadPixels" not in it]
    assert not faults, faults
    page.close()


def main() -> None:
    folder, expected = Path(sys.argv[1]), Image.open(sys.argv[2]).convert("RGB")
    chromium = shutil.which("chromium")
    assert chromium, "chromium is not on the PATH"
    handler = functools.partial(QuietHandler, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as driver:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = driver.chromium.launch(executable_path=chromium, args=FLAGS)
        address = f"http://127.0.0.1:{server.server_port}"
        compile_shaders(browser, address, folder / "wgsl")
        for api in ("webgl2", "webgpu"):
            check(browser, address, api, folder, expected)
        play_without_compiling(browser, address)


if __name__ == "__main__":
    main()
