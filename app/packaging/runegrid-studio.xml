<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-runegrid-project">
    <comment>RuneGrid project</comment>
    <sub-class-of type="application/json"/>
    <icon name="runegrid-studio"/>
    <glob pattern="*.runegrid"/>
  </mime-type>
</mime-info>
