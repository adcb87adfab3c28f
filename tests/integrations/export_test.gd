# Run in a folder that holds playbench_export.gd and the three exports. Prints what the script reads from them.
extends SceneTree


func _init() -> void:
	var reader = load("res://playbench_export.gd").new()
	var found := {"refused": not reader.open("res://track.json", "cqb") and not reader.open("res://none.json", "cqb")}
	if reader.open("res://track.json", "track"):
		var hit: Dictionary = reader.data.hits[reader.next_hit(20)]
		found["track"] = [reader.next_hit(20), reader.beat_at(hit.time), reader.star_position(hit.star).y]
	if reader.open("res://splat.json", "splat"):
		var bombs: Array = reader.bombs_between(1.2, 3.3)
		found["splat"] = [bombs.size(), reader.stamp_position(bombs[0].stamps[0]).x, reader.coverage_at(99)[1]]
	if reader.open("res://cqb.json", "cqb"):
		var pose: Transform2D = reader.poses_at(2.001)["second"]
		found["cqb"] = [pose.origin.x, pose.origin.y, pose.get_rotation()]
	print(JSON.print(found))
	quit()
