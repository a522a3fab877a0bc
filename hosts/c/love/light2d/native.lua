-- Loads the shared library, and turns its statuses into errors.

local ffi = require("ffi")
require((...):gsub("native$", "declarations"))

local SKIPPED, MOST_WARNINGS = 1, 200
local FILE = ({ Windows = "light2d.dll", OSX = "liblight2d.dylib" })[ffi.os] or "liblight2d.so"

---Looks beside the game, then beside a fused game's program, and then where the system keeps its libraries.
---@return ffi.namespace*
local function load()
  local causes = {}
  for _, folder in ipairs({ love.filesystem.getSource() .. "/", love.filesystem.getSourceBaseDirectory() .. "/", "" }) do
    local isLoaded, library = pcall(ffi.load, folder .. FILE)
    if isLoaded then
      return library
    end
    causes[#causes + 1] = tostring(library)
  end
  error(("light2d needs %s beside main.lua, or beside a packed game's file:\n%s"):format(FILE, table.concat(causes, "\n")), 0)
end

local native = { C = load() }
---@type table<string, boolean>, integer
local warned, warnings = {}, 0

---Prints a message, unless one with the same key has been.
---@type fun(message: string, key: string?)
function native.warn(message, key)
  key = key or message
  if not warned[key] and warnings < MOST_WARNINGS then
    warned[key], warnings = true, warnings + 1
    print("light2d: " .. message)
  end
end

---Raises an error unless a call was done. An item that was left out is printed, once.
---@param status integer
function native.check(status)
  if status == 0 then
    return
  end
  local message = ffi.string(native.C.light2d_last_error())
  if status ~= SKIPPED then
    error("light2d: " .. message, 0)
  end
  native.warn("left out " .. message, (message:gsub(" is [^\n]*", "")))
end

---Calls a function whose last argument is the place for its result, and returns that.
---@param ctype string
---@param call string
---@param ... any
---@return any
function native.result(ctype, call, ...)
  local place, arguments, count = ffi.new(ctype .. "[1]"), { ... }, select("#", ...) + 1
  arguments[count] = place
  native.check(native.C["light2d_" .. call](unpack(arguments, 1, count)))
  -- A struct in an array is only a reference, which would not keep the array.
  return ctype:find("^light2d_") and ffi.new(ctype, place[0]) or place[0]
end

---As that, for a handle, which is destroyed when it is collected.
---@param kind string
---@param call string
---@param ... any
---@return ffi.cdata*
function native.create(kind, call, ...)
  local destroy = native.C["light2d_destroy" .. kind:gsub("%u", "_%0"):lower()]
  return ffi.gc(native.result("light2d_" .. kind, call, ...), function(handle)
    destroy(handle)
  end)
end

return native
