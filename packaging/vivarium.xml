<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-vivarium">
    <comment>Vivarium project</comment>
    <comment xml:lang="es">Proyecto de Vivarium</comment>
    <comment xml:lang="ca">Projecte de Vivarium</comment>
    <sub-class-of type="application/json"/>
    <icon name="vivarium"/>
    <glob pattern="*.vivarium"/>
  </mime-type>
  <mime-type type="text/x-life-rle">
    <comment>Life pattern</comment>
    <comment xml:lang="es">Patrón del Juego de la vida</comment>
    <comment xml:lang="ca">Patró del Joc de la vida</comment>
    <sub-class-of type="text/plain"/>
    <icon name="vivarium"/>
    <!-- Utah raster images have the same extension, and are told apart by their content. -->
    <glob pattern="*.rle"/>
  </mime-type>
</mime-info>
