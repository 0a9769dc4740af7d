[M2] (vivarium)
#R Embers:P5,5
1 0 0 1 0
2 0 0 1 0
3 0 0 2 0
4 0 0 3 0
5 0 4 0 0
#@@RULE Embers
#@@TABLE
#@n_states:3
#@neighborhood:vonNeumann
#@symmetries:rotate4
#@0,1,0,0,0,1
#@1,0,0,0,0,2
#@@NAMES
#@2 ash
