-- Reads the lines of `light2d-bindings offsets`, and prints them again as LuaJIT has them.

local ffi = require("ffi")
dofile(arg[1])

for line in io.lines() do
  local struct, field = line:match("^(%S+) (%a%S*) ")
  if field then
    print(("%s %s %d"):format(struct, field, ffi.offsetof(struct, field)))
  else
    struct = line:match("^%S+")
    print(("%s %d"):format(struct, ffi.sizeof(struct)))
  end
end
