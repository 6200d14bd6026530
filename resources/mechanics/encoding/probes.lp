% Rules that depend on whether another action would be legal. Each probe(T,U,M) is a branch U beside the turn T of
% a proof, in which the actor tries mechanic M, or waits. This multiplies the size of the program, so it is added
% only after the simulator has rejected a plan.

probeTarget(A,E) :- candidate(A,_,E).
probeTarget(A,none) :- agent(A,_), not candidate(A,_,_).
probe(T,try(T,M,E),M) :- probedStep(_,T,A), slot(M), probeTarget(A,E).
probe(T,try(T),wait) :- probedStep(_,T,_).
step(S,U) :- probedStep(S,T,_), probe(T,U,_).
scripted(try(T,M,E),M) :- probe(T,try(T,M,E),M).
scriptedTarget(try(T,M,E),E) :- probe(T,try(T,M,E),M).

:- stuck(T), probe(T,U,M), used(M), not broken(U).
:- stuck(T), skips(T), probe(T,U,wait), not broken(U).

% On the player's side, a mechanic that overrides(N,M) another takes their buttons whenever it is legal.
illegal(T) :- does(T,M), overrides(N,M), actor(T,A), side(A,0), probe(T,U,N), not broken(U).
