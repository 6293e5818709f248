version 1

time day 1
time set 08:15:30.000
set gold "5"
quest flour step search
