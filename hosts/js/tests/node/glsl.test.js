import assert from "node:assert/strict";
import { test } from "node:test";

const { shortItemsOf } = await import(`${process.env.LIGHT2D_ROOT}/hosts/js/tools/glsl.js`);

const TAKE = "uint take(inout uint mask) { return mask; }";

/** What becomes of the body of a function whose parameters are renamed `a`, `b` and `c`. */
function shortBody(body, before = "") {
  const [items] = shortItemsOf([`${before} uint light2d_test(uint one, uint two, uint three) { ${body} }`]);
  return items.at(-1).replace(/^.*?\{|\}$/g, "");
}

test("parentheses are dropped only where the order of operations stays the same", () => {
  const cases = {
    "((one * two) + three)": "return a*b+c;",
    "((one + two) * three)": "return(a+b)*c;",
    "((one - two) - three)": "return a-b-c;",
    "(one - (two - three))": "return a-(b-c);",
    "(one * (two * three))": "return a*(b*c);",
    "((one & two) == three)": "return(a&b)==c;",
    "(one - (-two))": "return a- -b;",
    "(-(one + two))": "return-(a+b);",
    "(one + two).x": "return(a+b).x;",
    "((one ? two : three) ? one : two)": "return(a?b:c)?a:b;",
    "min((one + two), (three))": "return min(a+b,c);",
  };
  for (const [value, expected] of Object.entries(cases)) assert.equal(shortBody(`return ${value};`), expected);
});

test("a temporary is dropped only where its value cannot have changed", () => {
  assert.equal(shortBody("uint _e1 = one; uint _e2 = (two + three); return (_e1 * _e2);"), "return a*(b+c);");
  assert.equal(shortBody("uint _e1 = one; one = two; return _e1;"), "uint d=a;a=b;return d;");
  assert.equal(
    shortBody("uint _e1 = one; uint _e2 = take(one); return (_e2 + _e1);", TAKE),
    "uint d=a;uint e=@a(a);return e+d;",
  );
  assert.equal(shortBody("uint copy = one; take(copy); return one;", TAKE), "uint d=a;@a(d);return a;");
  assert.equal(shortBody("uint _e1 = abs(one); return (two ? _e1 : three);"), "uint d=abs(a);return b?d:c;");
});

test("the names that a host uses are kept, and what nothing uses is dropped", () => {
  const [items] = shortItemsOf([
    `struct light2d_Surface { float height; };
    struct l2d_Ray { float height; float reach; };
    const uint l2d_SIDE = 8u;
    const uint l2d_FEATURES = 4294967295u;
    const float l2d_UNUSED = 1.0;
    float light2d_reach(l2d_Ray ray) { return (ray.reach * float(l2d_SIDE)); }`,
  ]);
  assert.deepEqual(items, [
    "struct light2d_Surface{float height;};",
    "struct @a{float height;float fa;};",
    "const uint @FEATURES = 4294967295u;",
    "float light2d_reach(@a a){return a.fa*float(8u);}",
  ]);
});
