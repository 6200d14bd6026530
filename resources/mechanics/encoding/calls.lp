% Performed as an effect: the actor also performs the mechanic, if its preconditions hold.
% It is a file of its own because it makes actions depend on values, which slows the grounding of the rest.

tries(T,M) :- performs(U,N), has(N,I), call(I,K,M), turnAgo(T,K-1,U), not skips(T).
performs(T,M) :- tries(T,M), lane(M,Lane), not stopped(T,Lane).

% Nobody would choose the target.
:- has(_,I), call(I,_,M), names(M,Who), chosen(Who).

% No cycles.
leadsTo(M,N) :- has(M,I), call(I,_,N).
leadsTo(M,O) :- leadsTo(M,N), has(N,I), call(I,_,O).
:- leadsTo(M,M).
