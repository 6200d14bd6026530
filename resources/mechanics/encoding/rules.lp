% Automatic rules. Each rule(L,N,Trigger) is one stage of a turn, for one entity. It reads its inputs from earlier
% stages, and maps(L,N,E,P,From,To) each value that it writes, unless it is dormant.

input(T,N,E,P,V) :- level(T,L), rule(L,N,_), reads(L,N,E,P,Stage), at(T,Stage,E,P,V).
output(T,N,E,P,To) :- input(T,N,E,P,From), level(T,L), maps(L,N,E,P,From,To).
at(T,N,E,P,V) :- output(T,N,E,P,V), not dormant(T,N).
at(T,N,E,P,V) :- input(T,N,E,P,V), dormant(T,N), level(T,L), maps(L,N,E,P,V,_).

dormant(T,N) :- level(T,L), rule(L,N,round), actor(T,A), A != agents-1.
dormant(T,N) :- level(T,L), rule(L,N,round), collides(T).
dormant(T,N) :- turn(T), level(T,L), rule(L,N,never).
dormant(T,N) :- output(T,N,E,x,X), output(T,N,E,y,Y), level(T,L), block(L,X,Y).
dormant(T,N) :- level(T,L), failsBlockTests(L,N,E,X,Y), input(T,N,E,x,X), input(T,N,E,y,Y).

operand(T,N,Op,V,W) :- level(T,L), ruleTest(L,N,E,P,Op,V), input(T,N,E,P,W).
operand(T,N,Op,V,W-Own) :- level(T,L), ruleOffset(L,N,E,Self,P,Op,V), input(T,N,E,P,W), input(T,N,Self,P,Own).
dormant(T,N) :- operand(T,N,eq,V,W), W != V.
dormant(T,N) :- operand(T,N,ne,V,V).
dormant(T,N) :- operand(T,N,lt,V,W), W >= V.
dormant(T,N) :- operand(T,N,gt,V,W), W <= V.
