% Turns that an agent does not play. In a turn that it skips(T), none of its effects land.

{ skips(T) } :- turn(T), not probe(_,T,_).
illegal(T) :- skips(T), does(T,_).

% A defeated agent skips, and so do the hero's opponents while its pending effects settle.
out(T) :- step(S,T), actor(T,A), defeated(S,A), not settling(T).
out(T) :- settling(T), actor(T,A), not hero(T,A).
:- out(T), not skips(T), not probe(_,T,_).

% An agent is stuck(T) if no mechanic is legal. It then waits or, if that is illegal too, skips. Without
% probes.lp this is a free choice, and the simulator refutes the answers that abuse it.
{ stuck(T) } :- passing, proving(T), turn(T), not does(T,_), not out(T), not settling(T).
:- skips(T), not out(T), not stuck(T).
