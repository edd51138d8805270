-- Several commits, each done wholly or not at all. ARGV[1] has a letter for each step, and each step has the next
-- argument. The step "#" begins a commit and gives its revision; each of the others also has the next key.
-- Conditions come first, because Redis undoes nothing. A record is its revision (8 bytes) followed by its value.
local call, keys, args = redis.call, KEYS, ARGV
local stored, commits, k, a = {}, 0, 0, 1
local revision, going
for step in string.gmatch(args[1], '.') do
  a = a + 1
  if step == '#' then
    commits = commits + 1
    revision, going, stored[commits] = args[a], true, 1
  else
    k = k + 1
    if not going then
      -- the rest of a commit whose condition failed
    elseif step == '?' then
      local current = call('GETRANGE', keys[k], '0', '7')
      if current ~= args[a] then
        going, stored[commits] = false, current == revision and 1 or 0 -- a resent commit finds its own write
      end
    elseif step == 'A' then
      call('SETRANGE', keys[k], '0', revision)
      call('APPEND', keys[k], args[a])
    elseif step == 'P' then
      call('PUBLISH', keys[k], args[a])
    elseif step == 'p' then
      call('SPUBLISH', keys[k], args[a])
    elseif step == 'S' then
      call('SET', keys[k], args[a])
    elseif step == 'D' then
      call('DEL', keys[k])
    elseif step == '+' then
      call('ZADD', keys[k], '0', args[a])
    elseif step == '-' then
      call('ZREM', keys[k], args[a])
    end
  end
end
return stored
