version 2
# A story that Troupe has kept. It is whole if it has the line "# end".

time day 3
time set 21:15
set laps "40"
on fired 1 "zoë"
memory "zoë" set job "parcel"
on reset 5
memory "big al" set met ""

# end
