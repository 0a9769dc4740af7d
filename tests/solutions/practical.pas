{ A right solution of the Life practical, with a menu of keys, a cleared screen and pauses. }
program Vida;
uses crt;

type
  Mundo = array[0..21, 0..21] of Integer;

var
  actual: Mundo;
  lado: Integer;
  opcion: Char;

procedure Cargar;
var
  fichero: Text;
  nombre, fila: String;
  i, j: Integer;
begin
  Write('Nombre del fichero: ');
  ReadLn(nombre);
  Assign(fichero, nombre);
  Reset(fichero);
  i := 0;
  while not Eof(fichero) do
  begin
    ReadLn(fichero, fila);
    for j := 1 to Length(fila) do actual[i, j - 1] := Ord(fila[j]) - Ord('0');
    i := i + 1;
  end;
  Close(fichero);
  lado := i - 2;
end;

procedure Mostrar(turno: Integer);
var
  i, j: Integer;
begin
  ClrScr;
  TextColor(Yellow);
  WriteLn('Turno ', turno);
  NormVideo;
  for i := 1 to lado do
  begin
    for j := 1 to lado do
      if actual[i, j] = 1 then Write('  *  ') else Write('  .  ');
    WriteLn;
  end;
  Delay(1000);
end;

procedure Simular;
var
  antes: Mundo;
  turnos, turno, x, y, z, modo, i, j, a, b, vecinas: Integer;
begin
  Write('Turnos: '); ReadLn(turnos);
  Write('x: '); ReadLn(x);
  Write('y: '); ReadLn(y);
  Write('z: '); ReadLn(z);
  Write('Paso a paso (1) o solo el resultado (2): '); ReadLn(modo);
  for turno := 0 to turnos do
  begin
    if (modo = 1) or (turno = turnos) then Mostrar(turno);
    antes := actual;
    for i := 1 to lado do
      for j := 1 to lado do
      begin
        vecinas := -antes[i, j];
        for a := i - 1 to i + 1 do
          for b := j - 1 to j + 1 do vecinas := vecinas + antes[a, b];
        if antes[i, j] = 1 then actual[i, j] := Ord((vecinas >= y) and (vecinas <= z))
        else actual[i, j] := Ord(vecinas = x);
      end;
  end;
end;

begin
  repeat
    WriteLn('1. Mundo aleatorio');
    WriteLn('2. Simular');
    WriteLn('3. Cargar un fichero');
    WriteLn('0. Salir');
    opcion := ReadKey;
    case opcion of
      '2': Simular;
      '3': Cargar;
    end;
  until opcion = '0';
end.
