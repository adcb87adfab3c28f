# Reads Playbench's JSON exports in Godot 3, with no native code. MIT licence.
#
#     var track = preload("playbench_export.gd").new()
#     if track.open("res://song.json", "track"):
#         position = track.star_position(track.data.hits[track.next_hit(time)].star)
extends Reference

var data: Dictionary = {}
var error: String = ""


# `kind` is "track", "splat" or "cqb". On failure `error` says why.
func open(path: String, kind: String) -> bool:
	var file := File.new()
	if file.open(path, File.READ) != OK:
		return _fail("%s: cannot be opened" % path)
	var parsed := JSON.parse(file.get_as_text())
	if parsed.error != OK:
		return _fail("%s:%d: %s" % [path, parsed.error_line, parsed.error_string])
	if not parsed.result is Dictionary or parsed.result.get("export") != kind:
		return _fail("%s: not the JSON export of a %s document" % [path, kind])
	data = parsed.result
	return true


# Tracks have y up, and Godot's canvas has y down.
func star_position(index: int) -> Vector2:
	return Vector2(data.stars[index].x, -data.stars[index].y)


# The index of the first hit after that time; the number of hits when none is left.
func next_hit(time: float) -> int:
	return _count_until(data.hits, time)


func beat_at(time: float) -> float:
	var point: Dictionary = data.tempo[max(0, _count_until(data.tempo, time) - 1)]
	return point.beat + (time - point.time) * point.bpm / 60.0


# The bombs that burst after `from` and no later than `to`, each with its stamps.
func bombs_between(from: float, to: float) -> Array:
	var bombs := []
	for index in range(_count_until(data.bombs, from), _count_until(data.bombs, to)):
		bombs.append(data.bombs[index])
	return bombs


func stamp_position(stamp: Dictionary) -> Vector3:
	return Vector3(stamp.position[0], stamp.position[1], stamp.position[2])


# Each team's part of the scored area, from 0 to 1.
func coverage_at(time: float) -> Array:
	var count := _count_until(data.bombs, time)
	var shares := [0.0, 0.0, 0.0, 0.0]
	for team in range(shares.size() if count > 0 else 0):
		shares[team] = data.bombs[count - 1].teamArea[team] / data.metrics.scoredArea
	return shares


# Every actor of a CQB run by id, as a Transform2D in pixels.
func poses_at(time: float) -> Dictionary:
	var poses := {}
	for unit in data.ticks[max(0, _count_until(data.ticks, time) - 1)].units:
		poses[unit.id] = Transform2D(unit.facing, Vector2(unit.x, unit.y))
	return poses


func _count_until(items: Array, time: float) -> int:
	return items.bsearch_custom({"time": time}, self, "_is_earlier", false)


func _is_earlier(a: Dictionary, b: Dictionary) -> bool:
	return a.time < b.time


func _fail(message: String) -> bool:
	error = message
	return false
