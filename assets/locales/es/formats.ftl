## Limits

comments-too-many = los comentarios superan el límite de { $limit } líneas
comments-too-long = los comentarios superan el límite de { $mebibytes } MiB
file-too-many-cases = el archivo supera el límite de { $limit } casos
file-too-many-species = el archivo supera el límite de { $limit } especies, contadas una vez por cada caso en el que están
file-names-too-long = los nombres de las especies de todos los casos superan el límite de { $mebibytes } MiB

## Reading any format

found-expected = se encontró { $found }; se esperaba { $expected }
