## Limits

comments-too-many = els comentaris superen el límit de { $limit } línies
comments-too-long = els comentaris superen el límit de { $mebibytes } MiB
file-too-many-cases = el fitxer supera el límit de { $limit } casos
file-too-many-species = el fitxer supera el límit de { $limit } espècies, comptades un cop per cada cas on són
file-names-too-long = els noms de les espècies de tots els casos superen el límit de { $mebibytes } MiB

## Reading any format

found-expected = s'ha trobat { $found }; s'esperava { $expected }
