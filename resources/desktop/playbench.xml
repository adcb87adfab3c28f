<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-playbench-track+json">
    <comment>Playbench track document</comment>
    <sub-class-of type="application/json"/>
    <icon name="playbench"/>
    <glob pattern="*.track.json"/>
  </mime-type>
  <mime-type type="application/x-playbench-splat+json">
    <comment>Playbench splat document</comment>
    <sub-class-of type="application/json"/>
    <icon name="playbench"/>
    <glob pattern="*.splat.json"/>
  </mime-type>
  <mime-type type="application/x-playbench-cqb+json">
    <comment>Playbench CQB document</comment>
    <sub-class-of type="application/json"/>
    <icon name="playbench"/>
    <glob pattern="*.cqb.json"/>
  </mime-type>
</mime-info>
